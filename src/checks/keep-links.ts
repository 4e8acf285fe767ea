// A fix leaves the site whole: links follow the headings that it renames, and no link that worked is broken after it.
import { onDemand } from "../core/on-demand.ts";
import { count, someOf } from "../core/text.ts";
import type { NewFile } from "../site/changes.ts";
import type { Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { affectedPages } from "./keep-links/affected-pages.ts";
import { followHeadings } from "./keep-links/follow-headings.ts";
import { type BrokenLink, newBrokenLinks } from "./keep-links/new-broken-links.ts";
import { mayAffectLinksIn, mayAffectLinksTo } from "./keep-links/suspects.ts";

const linkGraph = onDemand(async () => (await import("../site/links/graph.ts")).linkGraph);

export interface KeptLinks {
  /** The fix, with the edits that make links follow its headings. */
  readonly files: readonly NewFile[];
  /** The pages that got such edits. */
  readonly relinked: readonly string[];
  /** What the fix breaks even so. */
  readonly broken: readonly BrokenLink[];
}

export async function keepLinks(site: Site, fix: readonly NewFile[]): Promise<KeptLinks> {
  const sources = fix.filter((file) => mayAffectLinksIn(site, file)).map(({ path }) => path);
  const suspects = fix.filter((file) => mayAffectLinksTo(site, file));
  if (sources.length + suspects.length === 0) return { files: fix, relinked: [], broken: [] };

  const before = await linkGraph(site);
  const fixed = await before.after(fix);
  const { pages: linking, renamedIds } = await affectedPages(before, fixed, suspects);
  const moves = new Map(fix.map(({ from, path }) => [from, path]));
  const pages = [...new Set([...sources, ...linking.map((path) => moves.get(path) ?? path)])].filter(fixed.site.has);

  const edited = await followHeadings(fixed, pages, renamedIds);
  const files = merged(fix, edited);
  const after = edited.length > 0 ? await before.after(files) : fixed;
  const origins = new Map(fix.map(({ from, path }) => [path, from]));
  const broken: BrokenLink[] = [];
  for (const path of pages) {
    const from = origins.get(path);
    broken.push(...(await newBrokenLinks(before, from === undefined ? path : from, after, path)));
  }
  return { files, relinked: edited.map(({ path }) => path), broken };
}

/** What an edit to one page would break, once links have followed its headings. */
export async function linksBrokenBy({ path, text }: Page, site: Site): Promise<readonly BrokenLink[]> {
  return (await keepLinks(site, [{ path, from: site.has(path) ? path : null, content: text }])).broken;
}

/** As in "2 links: a.md#setup in b.md, a.md#setup in c.md". */
export function describeLinks(broken: readonly BrokenLink[]): string {
  const places = broken.map(({ path, address }) => `${address} in ${path}`);
  return `${count(broken.length, "link")}: ${someOf(places, 3)}`;
}

function merged(fix: readonly NewFile[], later: readonly NewFile[]): NewFile[] {
  const files = new Map(fix.map((file) => [file.path, file]));
  for (const file of later) files.set(file.path, { ...(files.get(file.path) ?? file), content: file.content });
  return [...files.values()];
}
