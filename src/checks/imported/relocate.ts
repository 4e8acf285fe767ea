// A quote may stand in a page many times, reported in prose and let be in code. Its surroundings tell them apart.
import { lineAt } from "../../site/edits.ts";
import type { Range } from "../../site/page.ts";
import { isWholeWord, occurrences } from "./positions.ts";
import type { ImportedFinding, Surroundings } from "./report.ts";

type Neighbours = Omit<Surroundings, "rival">;

export interface Match extends Range {
  readonly finding: ImportedFinding;
  readonly likeness: number;
  /** Enough of its surroundings are left to trust the tool's replacement here. */
  readonly certain: boolean;
}

const REACH = 40;
const CONVINCING = 8;

function contextOf(text: string, { start, end }: Range): Neighbours {
  const plain = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/[\r\ufeff]/g, "");
  return { before: plain(start - 2 * REACH, start).slice(-REACH), after: plain(end, end + 2 * REACH).slice(0, REACH) };
}

/** How many characters agree, outward from the quote on both sides. */
function likenessOf(a: Neighbours, b: Neighbours): number {
  let before = 0;
  while (before < a.before.length && a.before.at(-1 - before) === b.before.at(-1 - before)) before++;
  let after = 0;
  while (after < a.after.length && a.after[after] === b.after[after]) after++;
  return before + after;
}

/** `reported` holds the start of every place that the tool reported in this page. */
export function surroundingsOf(text: string, place: Range, reported: ReadonlySet<number>): Surroundings {
  const context = contextOf(text, place);
  const rival = occurrences(text, text.slice(place.start, place.end))
    .filter(({ start }) => !reported.has(start))
    .reduce((best, other) => Math.max(best, likenessOf(context, contextOf(text, other))), -1);
  return { ...context, rival };
}

/** Where a finding may be now, likeliest first. */
function sightingsOf(text: string, finding: ImportedFinding): Match[] {
  const { quote, line, replacement = "", surroundings = { before: "", after: "", rival: -1 } } = finding;
  const { before, after, rival } = surroundings;
  const whole = before.length + after.length;
  const wasWholeWord = isWholeWord(before + quote + after, { start: before.length, end: before.length + quote.length });
  const mended = replacement.includes(quote) ? occurrences(text, replacement) : [];
  const distance = ({ start }: Range): number => Math.abs(lineAt(text, start) - line);
  return occurrences(text, quote)
    .filter((range) => !wasWholeWord || isWholeWord(text, range))
    .map((range) => ({ ...range, likeness: likenessOf(surroundings, contextOf(text, range)) }))
    .filter(
      ({ start, end, likeness }) =>
        likeness === whole || !mended.some((done) => done.start <= start && end <= done.end),
    )
    .filter((match) => match.likeness > rival || (match.likeness === whole && distance(match) === 0))
    .sort((a, b) => b.likeness - a.likeness || distance(a) - distance(b))
    .map((match) => ({ ...match, finding, certain: match.likeness >= Math.min(whole, CONVINCING) }));
}

/** Finds each finding's quote again, in the page's order. One that was mended is left out. */
export function relocate(text: string, findings: readonly ImportedFinding[]): Match[] {
  const claimed = new Map<string, Match>();
  const claim = ({ start, end, finding }: Match): string => `${start}-${end} ${finding.problem}`;
  const candidates = findings.map((finding) => sightingsOf(text, finding));
  for (const sightings of candidates.sort((a, b) => (b[0]?.likeness ?? 0) - (a[0]?.likeness ?? 0))) {
    const free = sightings.find((match) => !claimed.has(claim(match)));
    if (free) claimed.set(claim(free), free);
  }
  return [...claimed.values()].sort((a, b) => a.start - b.start);
}
