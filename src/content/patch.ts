import { diffArrays } from "diff";

const CONTEXT = 3;
/** Finding the shortest diff takes time by the square of its length. */
const LONGEST_SEARCH = 2_000;

/** One line of a diff, with its line ending. */
interface Row {
  readonly sign: " " | "-" | "+";
  readonly text: string;
}

/** A patch for `git apply`. Empty if nothing changed. */
export function unifiedDiff(path: string, before: string, after: string): string {
  if (before === after) return "";
  const [from, to] = [quotePath(`a/${path}`), quotePath(`b/${path}`)];
  const tab = path.includes(" ") ? "\t" : "";
  const rows = compare(linesOf(before), linesOf(after));
  return `diff --git ${from} ${to}\n--- ${from}${tab}\n+++ ${to}${tab}\n${printHunks(rows)}`;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function quotePath(path: string): string {
  const escaped = path.replace(/["\\]|[^ -~\u0080-\uffff]/g, (character) =>
    /["\\]/.test(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return escaped === path ? path : `"${escaped}"`;
}

function compare(before: string[], after: string[]): Row[] {
  const changes = diffArrays(before, after, { maxEditLength: LONGEST_SEARCH });
  if (!changes) return compareInStep(before, after);
  return changes.flatMap(({ added, removed, value }) =>
    value.map((text): Row => ({ sign: added ? "+" : removed ? "-" : " ", text })),
  );
}

/** Always right, and as short as any when no line was added or removed, as after a rename. */
function compareInStep(before: string[], after: string[]): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const [old, fresh] = [before[index], after[index]];
    if (old !== undefined) rows.push({ sign: old === fresh ? " " : "-", text: old });
    if (fresh !== undefined && fresh !== old) rows.push({ sign: "+", text: fresh });
  }
  return rows;
}

function printHunks(rows: readonly Row[]): string {
  let printed = "";
  let [oldLine, newLine, position] = [0, 0, 0];
  for (const { start, end } of hunksOf(rows)) {
    const hunk = rows.slice(start, end);
    const oldCount = hunk.filter((row) => row.sign !== "+").length;
    const newCount = hunk.filter((row) => row.sign !== "-").length;
    oldLine += start - position;
    newLine += start - position;
    printed += `@@ -${printSpan(oldLine, oldCount)} +${printSpan(newLine, newCount)} @@\n${hunk.map(printRow).join("")}`;
    [oldLine, newLine, position] = [oldLine + oldCount, newLine + newCount, end];
  }
  return printed;
}

function hunksOf(rows: readonly Row[]): { start: number; end: number }[] {
  const hunks: { start: number; end: number }[] = [];
  rows.forEach((row, index) => {
    if (row.sign === " ") return;
    const [start, end] = [Math.max(0, index - CONTEXT), index + 1 + CONTEXT];
    const previous = hunks.at(-1);
    if (previous && start <= previous.end) previous.end = end;
    else hunks.push({ start, end });
  });
  return hunks;
}

function printSpan(linesBefore: number, length: number): string {
  return `${length === 0 ? linesBefore : linesBefore + 1},${length}`;
}

function printRow({ sign, text }: Row): string {
  return text.endsWith("\n") ? sign + text : `${sign}${text}\n\\ No newline at end of file\n`;
}
