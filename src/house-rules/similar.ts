import { byText, type Group, groupBy } from "../core/collections.ts";
import { cluster } from "./cluster.ts";
import { keywords, meaningfulWords, splitSpecifics, stem } from "./words.ts";

const ALIKE = 0.5;
/** A complaint's kind shows in its opening. */
const OPENING_CHARACTERS = 400;

function wordingOf(text: string): string {
  return splitSpecifics(text.slice(0, OPENING_CHARACTERS)).wording;
}

/** Groups the items that say much the same, whatever page, term or number they name. The largest comes first. */
export function groupSimilar<Item>(items: readonly Item[], textOf: (item: Item) => string): Group<Item>[] {
  const texts = [...groupBy(items, textOf)]
    .sort(([text, some], [other, others]) => others.length - some.length || byText(text, other))
    .map(([text, members]) => ({ members, words: keywords(wordingOf(text)) }));
  const wordings = [...groupBy(texts, ({ words }) => [...words].join(" ")).values()]
    .map((same) => ({ words: same[0].words, members: same.flatMap(({ members }) => members) }))
    .sort((one, other) => other.members.length - one.members.length);
  return cluster(wordings, (_item, _first, likeness) => likeness >= ALIKE)
    .map((alike) => alike.flatMap(({ members }) => members) as Group<Item>)
    .sort((one, other) => other.length - one.length);
}

/** Sorts groups that have little else in common under the words that most of them use, up to `most` words. */
export function gatherByWord<Item>(
  groups: readonly Group<Item>[],
  textOf: (item: Item) => string,
  most: number,
): { word: string; members: Group<Item> }[] {
  let left = groups.map((members) => {
    const words = meaningfulWords(wordingOf(textOf(members[0]))).filter((word) => word.length > 3);
    return { members, spellings: new Map(words.map((word) => [stem(word), word])) };
  });
  const gathered: { word: string; members: Group<Item> }[] = [];
  while (gathered.length < most) {
    const uses = new Map<string, number>();
    for (const { spellings } of left) for (const key of spellings.keys()) uses.set(key, (uses.get(key) ?? 0) + 1);
    const [key, times] = [...uses].reduce((best, next) => (next[1] > best[1] ? next : best), ["", 0]);
    if (times < 2) break;
    const users = left.filter(({ spellings }) => spellings.has(key));
    const members = users.flatMap((user) => user.members) as Group<Item>;
    gathered.push({ word: users[0]?.spellings.get(key) ?? key, members });
    left = left.filter(({ spellings }) => !spellings.has(key));
  }
  return gathered;
}
