import type { Edit } from "../../site/page.ts";
import { escapeBlockMarks, escapeFor } from "../../site/regions/escape.ts";
import { requoted } from "../../site/regions/front-matter.ts";
import type { Region } from "../../site/regions/region.ts";
import { agreeingArticle } from "./articles.ts";
import type { PlacedHit } from "./hits.ts";

const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t>]*/;
const AT_BLOCK_START = /(?:^|[\r\n])(?:[ \t>\ufeff]|[-+*] |\d[.)] |\d(?=\d*[.)] ))*$/;

/** The edits of one finding. `keptLabels` holds the references that an earlier finding of the page has seen to. */
export function editsFor(text: string, hits: readonly PlacedHit[], keptLabels: Set<number>): Edit[] {
  const byRegion = new Map<number, { region: Region; edits: Edit[] }>();
  const labels: Edit[] = [];
  for (const [index, hit] of hits.entries()) {
    const { region } = hit;
    const group = byRegion.get(region.start) ?? { region, edits: [] };
    byRegion.set(region.start, group);
    const article = articleEdit(text, hit, hits[index - 1]?.end ?? 0);
    if (article) group.edits.push(article);
    group.edits.push(editFor(text, hit, group.edits.at(-1)?.end ?? region.start));
    if (region.keepLabel && !keptLabels.has(region.keepLabel.start)) {
      keptLabels.add(region.keepLabel.start);
      labels.push(region.keepLabel);
    }
  }
  return [...[...byRegion.values()].flatMap(({ region, edits }) => requoted(text, region, edits)), ...labels];
}

function articleEdit(text: string, { start, end, wording, region }: PlacedHit, earliest: number): Edit | null {
  if (region.kind !== "prose") return null;
  return agreeingArticle(
    text,
    { start: earliest, end: start },
    text.slice(start, end),
    wording || text.slice(end, end + 40),
  );
}

function editFor(text: string, hit: PlacedHit, earliest: number): Edit {
  const { start, end, wording, region } = hit;
  if (wording === "") return removal(text, hit, earliest);
  const escaped = escapeFor(region.layers, wording);
  const opensBlock =
    region.layers[0] === "markdown" && AT_BLOCK_START.test(text.slice(Math.max(0, start - 100), start));
  const replacement = opensBlock ? escapeBlockMarks(escaped) : escaped;
  return { start, end, text: wrappedLike(text.slice(start, end), replacement) };
}

/** Takes one of the two spaces round a removed word with it. */
function removal(text: string, { start, end, region }: PlacedHit, earliest: number): Edit {
  const isSpaced = region.kind === "prose" && start > earliest && text[start - 1] === " ";
  return { start: isSpaced && /^[\s.,;:!?]?$/.test(text.charAt(end)) ? start - 1 : start, end, text: "" };
}

/** Breaks the line where the old term broke it, or at the nearest space before a letter, which starts no block. */
function wrappedLike(old: string, replacement: string): string {
  const lineBreak = LINE_BREAK.exec(old);
  if (!lineBreak || replacement.includes("`")) return replacement;
  const gaps = [...replacement.matchAll(/ (?=\p{L})/gu)];
  const wordsBefore = old.slice(0, lineBreak.index).split(" ").length;
  const gap = (gaps[wordsBefore - 1] ?? gaps.at(-1))?.index;
  return gap === undefined ? replacement : replacement.slice(0, gap) + lineBreak[0] + replacement.slice(gap + 1);
}
