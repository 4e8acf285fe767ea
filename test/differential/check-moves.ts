// Builds a site before and after its moves, and saves the files that were seen to work.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failedLinks, pagesUnder, withBuilt } from "./build.ts";
import { filesAfterMoves, type MOVING_SITES } from "./moves.ts";

const REFRESH = /http-equiv="?refresh"? content="0; ?url=([^"]+)"/i;

/** Where a built page sends its readers, if it does. */
function destinationOf(root: string, page: string): string | undefined {
  const url = REFRESH.exec(readFileSync(join(root, page), "utf8"))?.[1];
  return url && new URL(url, `https://example.org/${page}`).pathname.slice(1).replace(/\/$/, "/index.html");
}

/** A page, or one redirect to a page. */
function isAnswered(root: string, page: string): boolean {
  if (!existsSync(join(root, page))) return false;
  const to = destinationOf(root, page);
  return to === undefined || (existsSync(join(root, to)) && destinationOf(root, to) === undefined);
}

/** What is wrong afterwards. */
export async function checkMoves(site: (typeof MOVING_SITES)[number]): Promise<string[]> {
  const oldPages = withBuilt(site, site.files, pagesUnder);
  const files = await filesAfterMoves(site);
  const faults = withBuilt(site, files, (root) => {
    const failed = failedLinks(
      root,
      pagesUnder(root).map((page) => join(root, page)),
    );
    const lost = site.hasRedirects ? oldPages.filter((page) => !isAnswered(root, page)) : [];
    return [
      ...Object.entries(failed).flatMap(([page, links]) => links.map(({ url }) => `broken link  ${page}: ${url}`)),
      ...lost.map((page) => `lost address ${page}`),
    ];
  });
  const saved = new URL(`verdicts/${site.name}-moved.json`, import.meta.url);
  if (faults.length === 0) writeFileSync(saved, `${JSON.stringify(files, null, 2)}\n`);
  return faults;
}
