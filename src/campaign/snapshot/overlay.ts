import { type Row, sameRow, skipped } from "./row.ts";
import type { Contents, Field, Fields } from "./snapshot.ts";

/**
 * Lays what changed on the progress branch since `ancestor` over the default branch's snapshot, row by row.
 * Whatever also changed on the default branch stays as it is there. The result lines up with `main`'s rows.
 */
export function overlay(main: Contents, ancestor: Contents, progress: Contents): Contents {
  return {
    rows: overlayRows(main.rows, ancestor.rows, progress.rows),
    fields: overlayFields(main.fields, ancestor.fields, progress.fields),
    plan: main.plan === ancestor.plan ? progress.plan : main.plan,
  };
}

function byPath(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.toReversed().map((row) => [row.path, row]));
}

function overlayRows(main: readonly Row[], ancestor: readonly Row[], progress: readonly Row[]): Row[] {
  const [onMain, before, after] = [byPath(main), byPath(ancestor), byPath(progress)];

  // A row that followed its page kept its place in the table, under a path that is new to it.
  const moved = new Set<Row>();
  ancestor.forEach(({ path }, position) => {
    const successor = progress[position];
    if (!successor || after.has(path) || before.has(successor.path)) return;
    after.set(path, successor);
    moved.add(successor);
  });

  const kept = main.map((row) => {
    const old = before.get(row.path);
    if (!old || !sameRow(row, old)) return row;
    const removed = row.result.kind === "pending" ? { ...row, result: skipped("removed on the progress branch") } : row;
    return after.get(row.path) ?? removed;
  });
  return [...kept, ...progress.filter((row) => !before.has(row.path) && !onMain.has(row.path) && !moved.has(row))];
}

function overlayFields(main: Fields, ancestor: Fields, progress: Fields): Fields {
  const untouched = Object.entries(progress).filter(([field]) => main[field as Field] === ancestor[field as Field]);
  return { ...main, ...Object.fromEntries(untouched) };
}
