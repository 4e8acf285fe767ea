import type { Edit } from "./page.ts";
import { firstEndingAfter } from "./ranges.ts";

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

// Questions come in runs about one page, so its lines are found once.
let last = { text: "", ending: "\n", lineEnds: [] as number[] };

/** Counted from 1, by line feeds as git counts, or by carriage returns in a text that has none. */
export function lineAt(text: string, offset: number): number {
  if (last.text !== text) last = { text, ending: text.includes("\n") ? "\n" : "\r", lineEnds: [] };
  // An equal text may be another copy, which would be compared in full at every call.
  last.text = text;
  const { ending, lineEnds } = last;
  while ((lineEnds.at(-1) ?? -1) < offset) {
    const next = text.indexOf(ending, (lineEnds.at(-1) ?? -1) + 1);
    lineEnds.push(next === -1 ? Infinity : next);
  }
  return 1 + firstEndingAfter(lineEnds, offset, (start) => ({ start, end: start + 1 }));
}
