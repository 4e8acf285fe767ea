import type { NewFile } from "../../site/changes.ts";
import type { Heading } from "../../site/links/anchors.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { mayChangeIds } from "./suspects.ts";

/** For each page, by its path after the fix: the new id of each heading whose id changed. */
export type RenamedIds = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** The pages whose links may be broken by changes to their targets, by their paths before the fix. */
export async function affectedPages(
  before: LinkGraph,
  after: LinkGraph,
  changed: readonly NewFile[],
): Promise<{ pages: string[]; renamedIds: RenamedIds }> {
  const pages = new Set<string>();
  const renamedIds = new Map<string, ReadonlyMap<string, string>>();
  const targets = new Map<string, { path: string; hasOtherIds: boolean }>();
  for (const file of changed) {
    const hasOtherIds = typeof file.content === "string" && mayChangeIds(before.site, file);
    // The layout is the same object if every address is as it was.
    if (hasOtherIds || after.layout !== before.layout)
      targets.set(file.from ?? file.path, { path: file.path, hasOtherIds });
  }

  for (const [from, { path, hasOtherIds }] of targets) {
    const linking = await before.pagesLinkingTo(from);
    for (const page of linking) pages.add(page);
    if (!hasOtherIds || linking.length === 0) continue;
    const [old, fresh] = [await before.anchorsOf(from), await after.anchorsOf(path)];
    renamedIds.set(path, renamedHeadings(old.headings, fresh.headings));
    // A page that includes this one has its headings too. The loop goes on to the targets that are added here.
    for (const page of linking.filter((each) => !targets.has(each))) {
      if (before.includesOf(before.site.page(page)).some(({ target }) => target === from))
        targets.set(page, { path: page, hasOtherIds });
    }
  }
  return { pages: [...pages], renamedIds };
}

/** Headings are matched by their place. If some were added or removed, which became which cannot be known. */
function renamedHeadings(before: readonly Heading[], after: readonly Heading[]): Map<string, string> {
  if (before.length !== after.length) return new Map();
  const pairs = before.map((old, index) => ({ old, fresh: after[index] ?? old }));
  // A text that turns up at another place belongs to a section that was moved.
  const newTexts = new Set(pairs.filter(({ old, fresh }) => old.text !== fresh.text).map(({ fresh }) => fresh.text));
  const isReordered = pairs.some(({ old, fresh }) => old.text !== fresh.text && newTexts.has(old.text));
  const renamed = isReordered ? [] : pairs.filter(({ old, fresh }) => old.id !== fresh.id);
  return new Map(renamed.map(({ old, fresh }) => [old.id, fresh.id]));
}
