import type { Range } from "../../site/page.ts";

const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

// A report's findings come in runs about one page, so its lines are found once.
let last = { text: "", lineStarts: [0] };

/** A line without its ending or a BOM. Lines are counted from 1. */
export function lineRange(text: string, line: number): Range | null {
  if (last.text !== text) {
    const later = Array.from(text.matchAll(/\n/g), ({ index }) => index + 1);
    last = { text, lineStarts: [text.startsWith("\ufeff") ? 1 : 0, ...later] };
  }
  // An equal text may be another copy, which would be compared in full at every call.
  last.text = text;
  const start = last.lineStarts[Math.max(line, 1) - 1];
  return start === undefined ? null : { start, end: start + text.slice(start).search(/\r?\n|$/) };
}

/** Every place that holds the quote, whatever its line endings have become. */
export function occurrences(text: string, quote: string): Range[] {
  const pattern = quote.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n");
  return [...text.matchAll(new RegExp(pattern, "g"))].map(({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

export function isWholeWord(text: string, { start, end }: Range): boolean {
  const joins = (offset: number): boolean =>
    WORD_CHARACTER.test(text[offset - 1] ?? "") && WORD_CHARACTER.test(text[offset] ?? "");
  return !joins(start) && !joins(end);
}

/** The occurrence nearest to a column of a line. Tools differ in how they count columns, so one is only a hint. */
export function findOnLine(text: string, quote: string, line: number, column: number): Range | null {
  const range = lineRange(text, line);
  if (range === null) return null;
  const offset = range.start + [...text.slice(range.start, range.end)].slice(0, column - 1).join("").length;
  // A quote may run on over later lines, whose endings may have grown to CRLF.
  const onLine = occurrences(text.slice(range.start, range.end + 2 * quote.length), quote)
    .map(({ start, end }) => ({ start: range.start + start, end: range.start + end }))
    .filter(({ start }) => start <= range.end);
  return onLine.sort((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset))[0] ?? null;
}
