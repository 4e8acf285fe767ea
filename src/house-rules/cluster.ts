import type { Group } from "../core/collections.ts";
import { likeness } from "./words.ts";

/** Bounds the work for each item, however many groups share one of its words. */
const GROUPS_PER_WORD = 24;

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
