// Most prose is words, bold, code and simple links. Such a block needs no parser, which is a hundred times slower.
import type { Block } from "../markdown/blocks.ts";
import type { Range } from "../page.ts";
import type { Region } from "./region.ts";

/** Anything but a mark, a bare address or the end of a line. */
const CHARACTER = String.raw`(?:(?!:\/\/|www\.|!\[)[^\x60<[\]|*_~\\@#\0\r\n])`;
const PHRASE = String.raw`(?![\s^])${CHARACTER}+(?<!\s)`;
/** A line that starts with a letter can only go on with its paragraph. */
const SOFT_BREAK = String.raw`(?<![ \t])\r?\n(?=\p{L})`;
const INLINE = new RegExp(
  [
    `(?<words>(?:${CHARACTER}|${SOFT_BREAK})+)`,
    String.raw`(?<=^|[ (])\*\*(?<bold>${PHRASE})\*\*(?=$|[\s.,;:)])`,
    String.raw`(?<code>\x60[^\x60\r\n]+\x60(?!\x60))`,
    String.raw`\[(?<text>${PHRASE})\]\((?<address>[\w./:#%?=-]+\))`,
  ].join("|"),
  "dgiuy",
);
/** What a heading of one line, a list's item or a paragraph has before its content. */
const LEAD = /^(?:#{1,6} +(?=.*$)|[-*] |\d{1,9}\. )?(?=[\p{L}[`]|\*\*)/u;
const RUN_OF_LINES = /[^\r\n]+(?:\r?\n[^\r\n]+)*/g;
/** Longer blocks are left to the parser, which has its limits checked. */
const LONGEST = 10_000;

/** The regions of a block, just as the parser would give them. Null unless all of the block is plain. */
export function plainRegions(text: string, block: Block): Region[] | null {
  const source = text.slice(block.start, block.end);
  if (block.continues === "table" || source.length > LONGEST || /\r(?!\n)/.test(source)) return null;
  const regions: Region[] = [];
  for (const { 0: run, index } of source.matchAll(RUN_OF_LINES)) {
    const lead = LEAD.exec(run)?.[0].length;
    const inline =
      lead !== undefined && inlineRegions(run.slice(lead).replace(/(?<! ) +$/, ""), block.start + index + lead);
    if (!inline) return null;
    regions.push(...inline);
  }
  return regions;
}

function inlineRegions(content: string, offset: number): Region[] | null {
  const regions: Region[] = [];
  const placed = ([start, end]: [number, number]): Range => ({ start: offset + start, end: offset + end });
  let read = 0;
  for (const { 0: token, indices } of content.matchAll(INLINE)) {
    const { words, bold, text, code, address } = indices?.groups ?? {};
    const prose = words ?? bold ?? text;
    if (prose) regions.push({ ...placed(prose), kind: "prose", layers: ["markdown"] });
    if (code) regions.push({ ...placed(code), kind: "code", layers: [] });
    if (address) regions.push({ ...placed(address), kind: "link", layers: ["url"] });
    read += token.length;
  }
  return read === content.length && !content.endsWith("\t") ? regions : null;
}
