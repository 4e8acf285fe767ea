import type { Range } from "../../site/page.ts";

const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

/** A line without its ending or a BOM. Lines are counted from 1. */
export function lineRange(text: string, line: number): Range | null {
  let start = text.startsWith("\ufeff") ? 1 : 0;
  for (let passed = 1; passed < line; passed++) {
    start = text.indexOf("\n", start) + 1;
    if (start === 0) return null;
  }
  return { start, end: start + text.slice(start).search(/\r?\n|$/) };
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
  const onLine = occurrences(text, quote).filter(({ start }) => start >= range.start && start <= range.end);
  return onLine.sort((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset))[0] ?? null;
}
