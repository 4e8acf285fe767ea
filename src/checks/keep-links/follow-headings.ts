import { type Change, type NewFile, resolveChanges } from "../../site/changes.ts";
import type { LinkGraph, ResolvedLink } from "../../site/links/graph.ts";
import { skeleton } from "../../site/links/heading-ids.ts";
import type { RenamedIds } from "./affected-pages.ts";

/** Points the links of some pages at the new ids of headings. `graph` is that of the site after the fix. */
export async function followHeadings(graph: LinkGraph, pages: readonly string[], ids: RenamedIds): Promise<NewFile[]> {
  function newIdFor({ target, fragment, status }: ResolvedLink): string | undefined {
    const renamed = target === null || fragment === "" ? undefined : ids.get(target);
    if (!renamed || renamed.has(fragment) || status === "sound") return renamed?.get(fragment);
    // Some generators forgive letter case, and an unknown one may treat punctuation in its own way.
    return [...renamed].find(([old]) => skeleton(old) === skeleton(fragment))?.[1];
  }

  if (![...ids.values()].some(({ size }) => size > 0)) return [];
  const changes: Change[] = [];
  for (const path of pages) {
    const page = graph.site.page(path);
    const links = await graph.linksOf(page, (link) => newIdFor(link) !== undefined);
    const edits = links.flatMap((link) => graph.rewrite(path, page.text, link, { fragment: newIdFor(link) }) ?? []);
    if (edits.length > 0) changes.push({ kind: "edit", path, edits });
  }
  return resolveChanges(graph.site, changes);
}
