// Whether two short texts say the same thing, judged by their words alone.

const FILLER = new Set(
  `a about all also an and any are as at be because been but by can could did do does each for from had has have here
  how if in into is it its may might more must of on one only or our page pages s should so some still such than that
  the their them then there these they this those to use used uses using very was we were what when where which while
  who why will with would you your`.split(/\s+/),
);
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+/gu;
const QUOTED = /`([^`]{1,300})`|"([^"]{1,300})"|“([^“”]{1,300})”|(?<!\w)['‘]([^'‘’]{1,300})['’](?!\w)/g;
const ADDRESS = /(?<![\w./:@~#-])[\w./:@~#-]{1,300}/g;
const NEGATION = /\b(?:no|not|never|avoid|without|cannot|nor)\b|n['’]t\b/i;

export function stem(word: string): string {
  if (word.length <= 3) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![su])s$/, "");
  return singular.replace(/(?<=.{3})(?:ing|ed|e)$/, "");
}

/** The words that carry meaning, in lower case and in order. */
export function meaningfulWords(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER.has(word));
}

export function keywords(text: string): Set<string> {
  return new Set(meaningfulWords(text).map(stem));
}

export function sharedCount(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of some) if (others.has(word)) shared++;
  return shared;
}

/** Dice's coefficient: 0 for nothing in common, 1 for the same. */
export function likeness(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return (2 * sharedCount(some, others)) / (some.size + others.size || 1);
}

/** How much of the smaller set the larger one holds. */
export function containment(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return sharedCount(some, others) / (Math.min(some.size, others.size) || 1);
}

export function isNegative(text: string): boolean {
  return NEGATION.test(text);
}

/** Splits a text into what it names (quotations, code, paths, identifiers, numbers) and what it says of them. */
export function splitSpecifics(text: string): { specifics: string[]; wording: string } {
  const specifics: string[] = [];
  const take = (specific: string): string => {
    specifics.push(specific);
    return " ";
  };
  const wording = text
    .replace(QUOTED, (quoted) => take(quoted.slice(1, -1)))
    .replace(ADDRESS, (token) => (/\d|\w[./_]\w|[a-z][A-Z]/.test(token) ? take(token.replace(/[.:]+$/, "")) : token));
  return { specifics, wording };
}

export function quotedTerms(text: string): string[] {
  return (text.match(QUOTED) ?? []).map((quoted) => quoted.slice(1, -1));
}

/** "Indent with tabs" and "Indent with spaces" share most of their words, and are no repeat: a word or two is swapped. */
export function differsBySwap(text: string, other: string): boolean {
  const [some, others] = [meaningfulWords(text).map(stem), meaningfulWords(other).map(stem)];
  const shortest = Math.min(some.length, others.length);
  let head = 0;
  while (head < shortest && some[head] === others[head]) head++;
  let tail = 0;
  while (head + tail < shortest && some.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const swapped = [some, others].map((words) => words.slice(head, words.length - tail));
  const isReordered = swapped[0]?.toSorted().join() === swapped[1]?.toSorted().join();
  return !isReordered && swapped.every(({ length }) => length === 1 || length === 2);
}

/** A full stop ends a sentence unless it is in code, closes a usual abbreviation or is followed by a small letter. */
export function sentencesOf(text: string): string[] {
  const masked = text.replace(/`[^`]{1,300}`|\b(?:e\.g|i\.e|vs|cf|inc|mr|mrs|dr)\./gi, (kept) =>
    "x".repeat(kept.length),
  );
  const ends = [...masked.matchAll(/[.!?]["”’)]?(?=\s+[^\s\p{Ll}])|[。！？]/gu)].map(
    (end) => end.index + end[0].length,
  );
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}
