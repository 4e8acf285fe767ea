// A site that pads its tables usually has a formatter that insists on it, so an edit must not leave one ragged.
import { applyEdits } from "./edits.ts";
import type { Edit } from "./page.ts";

const TABLE = /^[ \t>\ufeff]*\|.*\|\r?\n[ \t>]*\|(?: *:?-+:? *\|)+(?:\r?\n[ \t>]*\|.*\|$)+/gm;
const CELL = /(?<=\|)(?:[^|\\\r\n]|\\.)*(?=\|)/g;
const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\u30fc\uff01-\uff60]/gu;
const DELIMITER_ROW = 1;

/** A column's cells from the top, each with all that is between its pipes. */
type Column = readonly Edit[];

/** Pads again the tables of `after` whose pipes were in line in `before`. */
export function realignTables(before: string, after: string): string {
  const [old, edited] = [[...before.matchAll(TABLE)], [...after.matchAll(TABLE)]];
  if (old.length !== edited.length) return after;
  const edits = edited.flatMap((table, index) => {
    const original = old[index];
    if (!original || original[0] === table[0]) return [];
    const [was, is] = [columnsOf(original), columnsOf(table)];
    if (was.length !== is.length || !was.every(isAligned)) return [];
    return is.flatMap((column, at) => (isAligned(column) ? [] : realigned(column, was[at] ?? [])));
  });
  return applyEdits(after, edits);
}

/** None if the rows differ in their number of cells. */
function columnsOf({ 0: table, index: offset }: RegExpExecArray): Column[] {
  const rows = [...table.matchAll(/.+/g)].map(({ 0: row, index: rowStart }) =>
    [...row.matchAll(CELL)].map(({ 0: text, index }) => {
      const start = offset + rowStart + index;
      return { start, end: start + text.length, text };
    }),
  );
  const [header = []] = rows;
  if (rows.some((row) => row.length !== header.length)) return [];
  return header.map((_, at) => rows.flatMap((row) => row[at] ?? []));
}

/** In a fixed-width font. */
function widthOf(text: string): number {
  return [...text.replace(/\p{Mn}/gu, "")].length + (text.match(WIDE)?.length ?? 0);
}

function isAligned(column: Column): boolean {
  return new Set(column.map(({ text }) => widthOf(text))).size === 1;
}

function contentOf(column: Column): string[] {
  return column.filter((_, row) => row !== DELIMITER_ROW).map(({ text }) => text);
}

/** Wide enough for every cell, with a space on each side. Formatters write at least three dashes. */
function neededWidth(column: Column): number {
  return contentOf(column).reduce((most, text) => Math.max(most, widthOf(text.trim())), 3) + 2;
}

function realigned(column: Column, original: Column): Edit[] {
  const delimiter = original[DELIMITER_ROW]?.text ?? "";
  // A column that had no room to spare shrinks with its content, as a formatter would have it.
  const hadRoom = delimiter.length > neededWidth(original);
  const width = Math.max(neededWidth(column), hadRoom ? delimiter.length : 0);
  const isFlushLeft = contentOf(original).some((text) => /^ ?\S.* {3}$/.test(text)) || !/: *$/.test(delimiter);
  const shareOnLeft = isFlushLeft ? 0 : /^ *:/.test(delimiter) ? 0.5 : 1;
  return column.map((cell, row) => {
    if (widthOf(cell.text) === width) return cell;
    if (row === DELIMITER_ROW)
      return {
        ...cell,
        text: delimiter.replace(/-+/, (dashes) => "-".repeat(Math.max(1, dashes.length + width - delimiter.length))),
      };
    const content = ` ${cell.text.trim()} `;
    const spare = width - widthOf(content);
    const left = Math.floor(spare * shareOnLeft);
    return { ...cell, text: " ".repeat(left) + content + " ".repeat(spare - left) };
  });
}
