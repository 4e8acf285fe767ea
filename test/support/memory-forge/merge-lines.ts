import { diffArrays } from "diff";

/** Lines `start` to `end` of the ancestor, and what stands in their place. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Null if they conflict. As in git, changes conflict when they overlap or touch, unless they are the same. */
export function mergeLines(ancestor: string, ours: string, theirs: string): string | null {
  const lines = linesOf(ancestor);
  const hunks = [...hunksOf(lines, linesOf(ours)), ...hunksOf(lines, linesOf(theirs))];
  let merged = "";
  let last: Hunk | undefined;
  for (const hunk of hunks.sort((a, b) => a.start - b.start)) {
    if (last && JSON.stringify(hunk) === JSON.stringify(last)) continue;
    if (last && hunk.start <= last.end) return null;
    merged += [...lines.slice(last?.end ?? 0, hunk.start), ...hunk.lines].join("");
    last = hunk;
  }
  return merged + lines.slice(last?.end ?? 0).join("");
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let position = 0;
  for (const { added, removed, value } of diffArrays(before, after)) {
    if (added || removed) {
      if (hunks.at(-1)?.end !== position) hunks.push({ start: position, end: position, lines: [] });
      const hunk = hunks[hunks.length - 1];
      if (added) hunk.lines.push(...value);
      else hunk.end += value.length;
    }
    if (!added) position += value.length;
  }
  return hunks;
}
