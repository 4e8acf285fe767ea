import { keywordMatcher } from "../../plan/relevance.ts";
import type { PageFacts } from "../../site/page.ts";

export interface Match {
  readonly file: string;
  readonly title: string | null;
  /** The task's words that it has. */
  readonly words: readonly string[];
}

/**
 * The pages whose title, tags, summary or path best fit a task. Most sites have none of the fields that the relevance
 * score reads. A word counts for more the fewer pages have it, and double in a title or a tag.
 */
export function bestMatches(task: string, pages: readonly PageFacts[], most: number): Match[] {
  const wordsIn = keywordMatcher(task);
  const matches = pages.map(({ path, title, tags, summary }) => {
    const prominent = wordsIn([title, ...tags].join(" "));
    return { file: path, title, prominent, words: wordsIn([...prominent, summary, path].join(" ")) };
  });
  const uses = new Map<string, number>();
  for (const word of matches.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const rarity = (word: string): number => Math.log(1 + pages.length / (uses.get(word) ?? 1));
  return matches
    .filter(({ words }) => words.length > 0)
    .map(({ prominent, ...match }) => ({
      match,
      score: [...match.words, ...prominent].reduce((sum, word) => sum + rarity(word), 0),
    }))
    .sort((one, other) => other.score - one.score || one.match.file.length - other.match.file.length)
    .slice(0, most)
    .map(({ match }) => match);
}
