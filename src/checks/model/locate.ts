import { clip } from "../../core/text.ts";
import type { Range } from "../../site/page.ts";

const WHITE_SPACE = /\s+/g;
const CARRIAGE_RETURNS = /\r(?=\n)/g;
const INSIDE_A_WORD = /^[\d\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]{2}$/u;
/** Keeps a page of one repeated letter from matching millions of times. */
const MAX_PLACES = 1_000;

/** Where a quote stands in a text, white space aside. Places that hold it exactly come first. */
export function quoteFinder(text: string): (quote: string) => Range[] {
  const find = finder(text, WHITE_SPACE);
  return (quote) => {
    const isExact = ({ start, end }: Range): number => Number(text.slice(start, end) === quote.trim());
    return find(quote).sort((a, b) => isExact(b) - isExact(a));
  };
}

/** Where a passage stands in a text, line endings aside. No range starts or ends inside a CRLF. */
export function passageFinder(text: string): (passage: string) => Range[] {
  const find = finder(text, CARRIAGE_RETURNS);
  return (passage) =>
    find(passage).map(({ start, end }) => ({ start: text.startsWith("\r\n", start - 1) ? start - 1 : start, end }));
}

/** Whether a place starts and ends between words. In a script without spaces, any place does. */
export function isWholeWords(text: string, { start, end }: Range): boolean {
  return [start, end].every((offset) => offset === 0 || !INSIDE_A_WORD.test(text.slice(offset - 1, offset + 1)));
}

/** A place with the rest of its first and last lines, as far as they are of a length to read. */
export function linesAround(text: string, { start, end }: Range): string {
  const before = /[^\r\n\ufeff]*$/.exec(text.slice(Math.max(0, start - 300), start))?.[0] ?? "";
  const after = /^[^\r\n]*/.exec(text.slice(end, end + 300))?.[0] ?? "";
  return (before + clip(text.slice(start, end).replaceAll("\r\n", "\n"), 400) + after).replace(/\p{Cs}/gu, "");
}

/** Searches a copy of the text that lacks what `unseen` matches, and maps the places back. Overlapping ones count. */
function finder(text: string, unseen: RegExp): (needle: string) => Range[] {
  const haystack = text.replace(unseen, "");
  const offsets = new Uint32Array(haystack.length);
  let [from, seen] = [0, 0];
  for (const gap of text.matchAll(unseen)) {
    while (from < gap.index) offsets[seen++] = from++;
    from += gap[0].length;
  }
  while (from < text.length) offsets[seen++] = from++;

  return (words) => {
    const needle = words.replace(unseen, "");
    const ranges: Range[] = [];
    for (let at = needle ? haystack.indexOf(needle) : -1; at >= 0; at = haystack.indexOf(needle, at + 1)) {
      ranges.push({ start: offsets[at] ?? 0, end: (offsets[at + needle.length - 1] ?? 0) + 1 });
      if (ranges.length === MAX_PLACES) break;
    }
    return ranges;
  };
}
