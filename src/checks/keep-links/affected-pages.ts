import { unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { memoize } from "../../core/lazy.ts";
import type { NewFile } from "../../site/changes.ts";
import { MARKDOWN } from "../../site/links/address.ts";
import type { Heading } from "../../site/links/anchors.ts";
import { idKey, idKeyOf, pagesByLinkedId } from "../../site/links/fragment-index.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { scanLinks } from "../../site/links/scan-links.ts";
import { followLink } from "../../site/shown-links.ts";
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
  const pathsAfter = new Map(changed.map(({ from, path }) => [from, path]));

  /** The ids that a page loses, or gives to another heading. */
  const lostIdsOf = memoize(async (from: string): Promise<string[]> => {
    const path = pathsAfter.get(from) ?? from;
    const [old, fresh] = [await before.anchorsOf(from), await after.anchorsOf(path)];
    const renamed = renamedHeadings(old.headings, fresh.headings);
    renamedIds.set(path, renamed);
    return [...renamed.keys(), ...old.ids.filter((id) => !fresh.has(id))];
  });

  // The layout is the same object if every address is as it was.
  for (const { from, path } of after.layout === before.layout ? [] : changed)
    for (const page of await before.pagesLinkingTo(from ?? path)) pages.add(page);

  const edited = changed.filter((file) => typeof file.content === "string" && mayChangeIds(before.site, file));
  const keys = new Set<string>();
  for (const { from, path } of edited) for (const id of await lostIdsOf(from ?? path)) keys.add(idKey(id));

  // A page that includes an edited one has its headings too.
  const mayLoseIds = (path: string): boolean =>
    MARKDOWN.test(path) &&
    after.site.has(pathsAfter.get(path) ?? path) &&
    (pathsAfter.has(path) || hasIncludes(path, before));
  for (const path of unique([...keys].flatMap((key) => pagesByLinkedId(before.site).get(key) ?? []))) {
    const { text, bodyStart } = before.site.page(path);
    for (const link of scanLinks(text, bodyStart).filter((each) => keys.has(idKeyOf(each) ?? "#"))) {
      const target = (await followLink(before, path, link))?.target;
      if (target && mayLoseIds(target) && (await lostIdsOf(target)).length > 0) pages.add(path);
    }
  }
  return { pages: [...pages], renamedIds };
}

function hasIncludes(path: string, graph: LinkGraph): boolean {
  return ifReadable(() => graph.includesOf(graph.site.page(path)).length > 0) === true;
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
