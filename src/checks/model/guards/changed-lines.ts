import { linePatch } from "../../../site/patch.ts";

/** A run of lines that an edit removed, added or replaced. */
export interface ChangedLines {
  /** In the old text. Lines that were only added stand after `first`, which is then also `last`. */
  readonly first: number;
  readonly last: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** From the texts themselves: a model's `find` may span far more than it changes. */
export function changedLines(before: string, after: string): ChangedLines[] {
  const runs: { start: number; removed: string[]; added: string[] }[] = [];
  for (const { oldStart, lines } of linePatch(before, after).hunks) {
    let line = oldStart;
    let run: (typeof runs)[number] | undefined;
    for (const [sign, text] of lines.map((each) => [each[0], each.slice(1)] as const)) {
      if (sign === " ") run = undefined;
      else if (!run) {
        run = { start: line, removed: [], added: [] };
        runs.push(run);
      }
      if (sign === "-") run?.removed.push(text);
      if (sign === "+") run?.added.push(text);
      if (sign === " " || sign === "-") line++;
    }
  }
  return runs.map(({ start, removed, added }) => {
    const last = start + removed.length - 1;
    return { first: Math.min(start, last), last, removed, added };
  });
}
