import { groupBy } from "../../core/collections.ts";

const WORD = /[\p{L}\p{M}\p{N}]+[+#]{0,2}/gu;

/** "Single sign-on" and "single_sign_on" have the same words. "C", "C#" and "C++" do not. */
export function wordsOf(text: string): string[] {
  return text.normalize("NFC").toLowerCase().match(WORD) ?? [];
}

/** Finds which of many items a text names, in whole words and in one pass over it. */
export function phraseFinder<Item>(
  items: readonly Item[],
  phrasesOf: (item: Item) => readonly string[],
): (text: string) => Set<Item> {
  const phrases = items.flatMap((item) => phrasesOf(item).map((phrase) => ({ item, words: wordsOf(phrase) })));
  const byFirstWord = groupBy(phrases, ({ words }) => words.slice(0, 1));
  return (text) => {
    const words = wordsOf(text);
    const found = new Set<Item>();
    words.forEach((word, start) => {
      for (const phrase of byFirstWord.get(word) ?? []) {
        if (phrase.words.every((next, offset) => words[start + offset] === next)) found.add(phrase.item);
      }
    });
    return found;
  };
}
