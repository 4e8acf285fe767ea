// The links that a reader sees, for jobs that go through many pages. `graph.linksOf` would parse each of them, and
// read the headings of every target.

import { outsideCode } from "./find-markup.ts";
import { splitAddress, writtenPath } from "./links/address.ts";
import type { LinkGraph, ResolvedLink } from "./links/graph.ts";
import { type Link, scanLinks } from "./links/scan-links.ts";
import type { Page } from "./page.ts";

/** Where a link leads, whether or not its anchor is there. Undefined if that is another site. */
export async function followLink(graph: LinkGraph, from: string, link: Link): Promise<ResolvedLink | undefined> {
  const resolved = await graph.resolve(from, { ...link, url: writtenPath(link.url), trailer: undefined });
  return resolved && { ...resolved, link, fragment: splitAddress(link.url + (link.trailer ?? "")).fragment };
}

/** Those of a page's links to other files that `keep` takes, outside code and comments. */
export async function shownLinks(
  graph: LinkGraph,
  page: Page,
  keep: (link: ResolvedLink) => boolean,
): Promise<ResolvedLink[]> {
  const kept: ResolvedLink[] = [];
  for (const link of scanLinks(page.text, page.bodyStart)) {
    const resolved = writtenPath(link.url) === "" ? undefined : await followLink(graph, page.path, link);
    if (resolved && keep(resolved)) kept.push(resolved);
  }
  const shown = new Set(
    await outsideCode(
      page,
      kept.map(({ link }) => link),
    ),
  );
  return kept.filter(({ link }) => shown.has(link));
}
