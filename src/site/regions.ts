import type { Block } from "./markdown/blocks.ts";
import { fragmentsOf } from "./markdown/fragments.ts";
import type { Page, Range } from "./page.ts";
import { isMdx } from "./parse-page.ts";
import { overlapping } from "./ranges.ts";
import { withAdmonitionsAsLists } from "./regions/admonitions.ts";
import { frontMatterRegions } from "./regions/front-matter.ts";
import { plainRegions } from "./regions/plain.ts";
import type { Region } from "./regions/region.ts";
import { type Dialect, tagRegions } from "./regions/tags.ts";
import { treeRegions } from "./regions/tree.ts";

/**
 * Tells what each of some ranges, which are in order, lies in. Only their blocks are parsed.
 * A range that lies in no one region, such as part of a tag or a comment, is `markup`.
 */
export async function locate(page: Page, suspects: readonly Range[]): Promise<(suspect: Range) => Region> {
  const frontMatter = (suspects[0]?.start ?? Infinity) < page.bodyStart ? page.frontMatter : null;
  const parts = [frontMatter ? frontMatterRegions(page.text, frontMatter) : []];
  let dialect: Dialect = isMdx(page) ? "broken-mdx" : "markdown";

  function takeIfPlain(block: Block): boolean {
    const plain = isMdx(page) ? null : plainRegions(page.text, block);
    if (plain) parts.push(plain);
    return plain !== null;
  }

  for await (const fragment of fragmentsOf(withAdmonitionsAsLists(page), suspects, takeIfPlain)) {
    if (fragment.mdx) dialect = "mdx";
    parts.push(treeRegions(fragment, isMdx(page)));
  }
  const regions = parts.flat().sort((a, b) => a.start - b.start);
  const tags = parts.length > 1 ? tagRegions(page, dialect) : [];

  return (suspect) => {
    const region = containing(regions, suspect);
    if (region.kind === "code" || region.kind === "name" || !overlapping(tags, suspect)) return region;
    const tag = containing(tags, suspect);
    if (tag.kind === "markup" && region.kind === "link") return { ...region, layers: [] };
    // `&amp;` is markup to a word inside it, and text to a term around it.
    if (region.kind === "prose" && onlyEntitiesIn(page.text, tags, suspect)) return region;
    return region.layers.includes("cell") ? { ...tag, layers: [...tag.layers, "cell"] } : tag;
  };
}

function containing(regions: readonly Region[], { start, end }: Range): Region {
  const region = overlapping(regions, { start, end });
  return region && region.start <= start && end <= region.end
    ? region
    : { start: start - 1, end: end + 1, kind: "markup", layers: [] };
}

function onlyEntitiesIn(text: string, tags: readonly Region[], { start, end }: Range): boolean {
  const tag = overlapping(tags, { start, end });
  if (!tag || start >= end) return true;
  const isWholeEntity = text[tag.start] === "&" && tag.start >= start && tag.end <= end;
  return isWholeEntity && onlyEntitiesIn(text, tags, { start: tag.end, end });
}
