import type { Range } from "./page.ts";

/** The index of the first item that ends after an offset, among items that are in order and do not overlap. */
export function firstEndingAfter<Item>(items: readonly Item[], offset: number, rangeOf: (item: Item) => Range): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rangeOf(items[middle] as Item).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The first of some ranges, in order and apart, that shares a character with `range`. */
export function overlapping<Item extends Range>(ranges: readonly Item[], { start, end }: Range): Item | undefined {
  const item = ranges[firstEndingAfter(ranges, start, (range) => range)];
  return item && item.start < end ? item : undefined;
}
