// A quote may stand in a page many times, reported in prose and let be in code. Its surroundings tell them apart.
import { groupBy } from "../../core/collections.ts";
import type { Range } from "../../site/page.ts";
import { firstEndingAfter } from "../../site/ranges.ts";
import { isWholeWord, occurrences } from "./positions.ts";
import type { ImportedFinding, Surroundings } from "./report.ts";
import { likenessOf, type Place, placesOf } from "./surroundings.ts";

export interface Match extends Range {
  readonly finding: ImportedFinding;
  /** Enough of its surroundings are left to trust the tool's replacement here. */
  readonly certain: boolean;
}

interface Candidate {
  readonly place: Place;
  readonly likeness: number;
}

/** How many characters around a quote must be as they were. */
const CONVINCING = 8;
const UNKNOWN: Surroundings = { before: "", after: "", rival: -1 };

/** Finds each finding's quote again, in the page's order. One that was mended is left out. */
export function relocate(text: string, findings: readonly ImportedFinding[]): Match[] {
  return [...groupBy(findings, ({ quote }) => quote)]
    .flatMap(([quote, alike]) => relocateQuote(text, quote, alike))
    .sort((a, b) => a.start - b.start);
}

/** Findings whose surroundings are unchanged are looked up. Only the rest are compared with every place. */
function relocateQuote(text: string, quote: string, findings: readonly ImportedFinding[]): Match[] {
  const places = placesOf(text, quote);
  const matches: Match[] = [];
  const problemsAt = new Map(places.map((place) => [place, new Set<string>()]));

  /** A place holds one finding of each problem. */
  function claim(finding: ImportedFinding, among: readonly Place[] = []): boolean {
    const best = likeliest(finding, among, (place) => !problemsAt.get(place)?.has(finding.problem));
    if (!best) return false;
    const { before, after } = finding.surroundings ?? UNKNOWN;
    const certain = best.likeness >= Math.min(before.length + after.length, CONVINCING);
    problemsAt.get(best.place)?.add(finding.problem);
    matches.push({ start: best.place.start, end: best.place.end, finding, certain });
    return true;
  }

  let left = findings;
  for (const onSameLine of [true, false]) {
    const keyOf = ({ before, after }: Omit<Surroundings, "rival">, line: number): string =>
      JSON.stringify([before, after, onSameLine && line]);
    const unchanged = groupBy(places, (place) => keyOf(place, place.line));
    left = left.filter(
      (finding) => !claim(finding, unchanged.get(keyOf(finding.surroundings ?? UNKNOWN, finding.line))),
    );
  }

  const ranked = [...groupBy(left, ({ replacement = "" }) => replacement)].flatMap(([replacement, alike]) => {
    // Once "Azure" has become "Microsoft Azure", the quote is still there.
    const mended = replacement.includes(quote) ? occurrences(text, replacement) : [];
    const among = places.filter((place) => !isCovered(place, mended));
    return alike.map((finding) => ({ finding, among, likeness: likeliest(finding, among, () => true)?.likeness ?? 0 }));
  });
  for (const { finding, among } of ranked.sort((a, b) => b.likeness - a.likeness)) claim(finding, among);
  return matches;
}

function isCovered({ start, end }: Range, ranges: readonly Range[]): boolean {
  const range = ranges[firstEndingAfter(ranges, start, (each) => each)];
  return range !== undefined && range.start <= start && end <= range.end;
}

/** The place whose surroundings are most like the finding's, and of those the nearest to its line. */
function likeliest(
  finding: ImportedFinding,
  places: readonly Place[],
  isFree: (place: Place) => boolean,
): Candidate | null {
  const { quote, line, surroundings = UNKNOWN } = finding;
  const { before, after, rival } = surroundings;
  const wasWholeWord = isWholeWord(before + quote + after, { start: before.length, end: before.length + quote.length });
  const distance = (place: Place): number => Math.abs(place.line - line);
  let best: Candidate | null = null;
  for (const place of places) {
    if (wasWholeWord && !place.isWholeWord) continue;
    const likeness = likenessOf(surroundings, place);
    const isUntouched = likeness === before.length + after.length && place.line === line;
    if (likeness <= rival && !isUntouched) continue;
    const lead: number = best ? likeness - best.likeness || distance(best.place) - distance(place) : 1;
    if (lead > 0 && isFree(place)) best = { place, likeness };
  }
  return best;
}
