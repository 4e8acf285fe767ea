import type { Row } from "./row.ts";

/**
 * Pairs rows whose path is gone with rows whose path is new. A row that followed its page kept its place after the same
 * neighbour, though a person may have removed or added others around it. `successors` pairs those that did not move.
 */
export function movedRows(
  before: readonly Row[],
  after: readonly Row[],
  successors: ReadonlyMap<Row, Row>,
): [Row, Row][] {
  if (successors.size === before.length) return [];
  const known = new Set(before.map(({ path }) => path));
  const kept = new Set(successors.values());
  const gone = gapsIn(before, (row) => successors.has(row));
  const fresh = gapsIn(
    after.filter((row) => kept.has(row) || !known.has(row.path)),
    (row) => kept.has(row),
  );
  return [...gone].flatMap(([neighbour, rows]) => align(rows, fresh.get(neighbour) ?? []));
}

/** The runs of unpaired rows, each under the path before it. By path, as a person may list that page twice. */
function gapsIn(rows: readonly Row[], isPaired: (row: Row) => boolean): Map<string, Row[]> {
  const gaps = new Map<string, Row[]>();
  let last = "";
  for (const row of rows) {
    if (isPaired(row)) last = row.path;
    else if (!gaps.get(last)?.push(row)) gaps.set(last, [row]);
  }
  return gaps;
}

/** In order. Where one side has rows to spare, the most alike paths go together. */
function align(rows: readonly Row[], others: readonly Row[]): [Row, Row][] {
  if (rows.length > others.length) return align(others, rows).map(([other, row]) => [row, other]);
  let next = 0;
  return rows.map((row, position) => {
    const candidates = others.slice(next, others.length - (rows.length - position - 1));
    const partner = candidates.reduce((best, other) => (likeness(row, other) > likeness(row, best) ? other : best));
    next += candidates.indexOf(partner) + 1;
    return [row, partner];
  });
}

/** A moved page mostly keeps its name, or else its folder. */
function likeness({ path }: Row, { path: other }: Row): number {
  const [name = "", otherName = ""] = [path, other].map((each) => each.slice(each.lastIndexOf("/") + 1));
  return sharedStart(name, otherName) * 1000 + sharedStart(path, other);
}

function sharedStart(text: string, other: string): number {
  let length = 0;
  while (length < text.length && text[length] === other[length]) length++;
  return length;
}
