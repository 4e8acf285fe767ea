import type { Block } from "../markdown/blocks.ts";
import type { Region } from "./region.ts";

/** A mark, an address, a hard break, a line that starts with anything but a letter, or a second paragraph. */
const MARKUP = /[`<[\]|*_~\\@#\0]|:\/\/|www\.|[ \t][\r\n]|\n(?!\p{L})|\r(?!\n)/iu;

/** The one region of a paragraph or heading that has no markup, which needs no parser. Null for any other block. */
export function plainRegion(text: string, block: Block): Region | null {
  const source = text.slice(block.start, block.end).trimEnd();
  const lead = /^[\r\n]*(?:#{1,6} +(?=.*$))?(?=\p{L})/u.exec(source)?.[0].length;
  if (lead === undefined || block.continues || MARKUP.test(source.slice(lead))) return null;
  return { start: block.start + lead, end: block.start + source.length, kind: "prose", layers: ["markdown"] };
}
