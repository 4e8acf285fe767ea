/** Groups are in the order of their first members. */
export type Group<Item> = [Item, ...Item[]];

/** An item with several keys is in the group of each. */
export function groupBy<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string | Iterable<string>,
): Map<string, Group<Item>> {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const keys = keysOf(item);
    for (const key of typeof keys === "string" ? [keys] : keys) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

/** Groups neighbours that have the same key. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  const runs: Group<Item>[] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && keyOf(last[0]) === keyOf(item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** One item for each key: the last that has it, in the place of the first. */
export function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** By code unit, so that the order is the same in every locale. */
export function byText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
