import { groupBy } from "../../core/collections.ts";
import { movedRows } from "./moved-rows.ts";
import { isPending, type Row, sameRow, skipped } from "./row.ts";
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

function overlayRows(main: readonly Row[], ancestor: readonly Row[], progress: readonly Row[]): Row[] {
  // Nearly always, no row was added, removed or moved.
  if (listsSamePages(main, ancestor) && listsSamePages(main, progress))
    return main.map((row, at) => (sameRow(row, ancestor[at] ?? row) ? (progress[at] ?? row) : row));

  const origins = pairByPath(main, ancestor);
  const successors = pairByPath(ancestor, progress);
  for (const [row, moved] of movedRows(ancestor, progress, successors)) successors.set(row, moved);

  const before = new Map(ancestor.map((row) => [row.path, row]));
  const untouched = new Set<string>();
  const kept = main.map((row) => {
    const old = origins.get(row) ?? before.get(row.path);
    if (!old || !sameRow(row, old)) return row;
    const removed = isPending(row) ? { ...row, result: skipped("removed on the progress branch") } : row;
    const successor = successors.get(old) ?? removed;
    untouched.add(successor.path);
    return successor;
  });

  // A further row is carried over, unless the default branch has had its own say on that page.
  const paired = new Set(successors.values());
  const known = new Set([...ancestor, ...main, ...paired].map(({ path }) => path));
  const isFurther = (row: Row): boolean => !paired.has(row) && (untouched.has(row.path) || !known.has(row.path));
  return [...kept, ...progress.filter(isFurther)];
}

function listsSamePages(rows: readonly Row[], others: readonly Row[]): boolean {
  return rows.length === others.length && rows.every(({ path }, position) => path === others[position]?.path);
}

/**
 * One to one and in order, as a person may list a page twice. If a page has gained or lost a row, order says little, so
 * its rows that stand in the same place go first.
 */
function pairByPath(rows: readonly Row[], others: readonly Row[]): Map<Row, Row> {
  const [own, theirs] = [groupBy(rows, ({ path }) => path), groupBy(others, ({ path }) => path)];
  const pairs = new Map<Row, Row>();
  const displaced = new Map<string, Row[]>();
  others.forEach((other, position) => {
    const { path } = other;
    const row = rows[position];
    if (row?.path === path && own.get(path)?.length !== theirs.get(path)?.length) pairs.set(row, other);
    else if (!displaced.get(path)?.push(other)) displaced.set(path, [other]);
  });
  for (const row of rows) {
    const other = pairs.get(row) ?? displaced.get(row.path)?.shift();
    if (other) pairs.set(row, other);
  }
  return pairs;
}

function overlayFields(main: Fields, ancestor: Fields, progress: Fields): Fields {
  const untouched = Object.entries(progress).filter(([field]) => main[field as Field] === ancestor[field as Field]);
  return { ...main, ...Object.fromEntries(untouched) };
}
