import type { Edit } from "./page.ts";

/** Splices the edits in, in any order, and leaves every other character alone. They must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let edited = "";
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < position || edit.end < edit.start || edit.end > text.length) {
      throw new RangeError(`The edit at ${edit.start}-${edit.end} overlaps another or leaves the text.`);
    }
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}

// Questions come in runs about one page, so remembering where the last one was makes a run linear.
let last = { text: "", lineStart: 0, line: 1 };

/** Counted from 1, and by line feeds alone, as git counts. */
export function lineAt(text: string, offset: number): number {
  let { lineStart, line } = last.text === text && last.lineStart <= offset ? last : { lineStart: 0, line: 1 };
  for (let end = text.indexOf("\n", lineStart); end !== -1 && end < offset; end = text.indexOf("\n", lineStart)) {
    lineStart = end + 1;
    line += 1;
  }
  last = { text, lineStart, line };
  return line;
}
