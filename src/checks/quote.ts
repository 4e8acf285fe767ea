import { oneLine } from "../core/text.ts";
import type { Range } from "../site/page.ts";

const LONGEST = 240;
const BLOCK_MARKS = /^[\s>]*(?:(?:#{1,6}|[-+*]|\d{1,9}[.)])\s+)?/;
const SENTENCE_END = /[.!?](?=\s+[^\sa-z])|\s\|(?=\s)/g;

/** The page's own words round a match: its line if that is short, else its sentence, else the nearest whole words. */
export function quoteAround(text: string, { start, end }: Range): string {
  const match = text.slice(start, end).replace(/[\r\n][\s>]*/g, " ");
  let before =
    text
      .slice(Math.max(0, start - LONGEST), start)
      .split(/[\r\n]/)
      .at(-1) ?? "";
  let after = text.slice(end, end + LONGEST).split(/[\r\n]/)[0] ?? "";
  if (before.length + match.length + after.length > LONGEST) {
    before = sentenceBefore(before);
    after = sentenceAfter(after);
  }
  return oneLine(before.replace(BLOCK_MARKS, "") + match + after);
}

function sentenceBefore(text: string): string {
  const last = [...`${text}X`.matchAll(SENTENCE_END)].at(-1);
  if (last) return text.slice(last.index + last[0].length);
  return text.length < LONGEST ? text : text.slice(LONGEST / 2).replace(/^\S*\s|^[\udc00-\udfff]/, "");
}

function sentenceAfter(text: string): string {
  const end = text.search(SENTENCE_END);
  if (end !== -1) return text.slice(0, end + 1);
  return text.length < LONGEST ? text : text.slice(0, LONGEST / 2).replace(/\s\S*$|[\ud800-\udbff]$/, "");
}
