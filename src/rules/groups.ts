import { likeness } from "./words.ts";

/** Bounds the work for each item, however many groups share one of its words. */
const GROUPS_PER_WORD = 24;

/** Groups are in the order of their first members. */
export type Group<Item> = [Item, ...Item[]];

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Group<Item>> {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** By code unit, so that the order is the same in every locale. */
export function byText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

/**
 * Puts each item with the group whose first member is most like it, among those that `belongs` accepts and that share
 * a word with it. Comparing with first members alone keeps a chain of near neighbours from joining unlike things.
 */
export function cluster<Item extends { readonly words: ReadonlySet<string> }>(
  items: readonly Item[],
  belongs: (item: Item, first: Item, likeness: number) => boolean,
): Group<Item>[] {
  const groups: Group<Item>[] = [];
  const byWord = new Map<string, Group<Item>[]>();
  for (const item of items) {
    let best: { group: Group<Item>; score: number } | undefined;
    for (const group of new Set([...item.words].flatMap((word) => byWord.get(word) ?? []))) {
      const score = likeness(item.words, group[0].words);
      if (score > (best?.score ?? 0) && belongs(item, group[0], score)) best = { group, score };
    }
    if (best) {
      best.group.push(item);
      continue;
    }
    const group: Group<Item> = [item];
    groups.push(group);
    for (const word of item.words) {
      const known = byWord.get(word) ?? [];
      if (known.length < GROUPS_PER_WORD) byWord.set(word, [...known, group]);
    }
  }
  return groups;
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
