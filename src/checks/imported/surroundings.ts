import { lineAt } from "../../site/edits.ts";
import type { Range } from "../../site/page.ts";
import { isWholeWord, occurrences } from "./positions.ts";
import type { Surroundings } from "./report.ts";

type Neighbours = Omit<Surroundings, "rival">;

/** One occurrence of a quote. */
export interface Place extends Range, Neighbours {
  readonly line: number;
  readonly isWholeWord: boolean;
}

/** How many characters are kept on each side of a quote. */
const REACH = 40;

function neighboursOf(text: string, { start, end }: Range): Neighbours {
  const plain = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/[\r\ufeff]/g, "");
  return { before: plain(start - 2 * REACH, start).slice(-REACH), after: plain(end, end + 2 * REACH).slice(0, REACH) };
}

export function placesOf(text: string, quote: string): Place[] {
  return occurrences(text, quote).map((range) => ({
    ...range,
    ...neighboursOf(text, range),
    line: lineAt(text, range.start),
    isWholeWord: isWholeWord(text, range),
  }));
}

/** How many characters agree, outward from the quote on both sides. */
export function likenessOf(a: Neighbours, b: Neighbours): number {
  const [aLast, bLast] = [a.before.length - 1, b.before.length - 1];
  let before = 0;
  while (before <= aLast && a.before[aLast - before] === b.before[bLast - before]) before++;
  let after = 0;
  while (after < a.after.length && a.after[after] === b.after[after]) after++;
  return before + after;
}

/** `reported` holds the start of every place that the tool reported in this page. */
export function surroundingsReader(text: string, reported: ReadonlySet<number>): (range: Range) => Surroundings {
  const unreported = new Map<string, Place[]>();
  return (range) => {
    const quote = text.slice(range.start, range.end);
    const rivals = unreported.get(quote) ?? placesOf(text, quote).filter(({ start }) => !reported.has(start));
    unreported.set(quote, rivals);
    const neighbours = neighboursOf(text, range);
    return { ...neighbours, rival: rivals.reduce((best, other) => Math.max(best, likenessOf(neighbours, other)), -1) };
  };
}
