import { clip, oneLine } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Edit, Range } from "../../site/page.ts";
import type { Finding } from "../finding.ts";
import { describeReplacement } from "../problems.ts";
import { isWholeWords, linesAround, quoteFinder } from "./locate.ts";
import { type Excerpt, overlaps } from "./parts.ts";
import { editAt } from "./place-edits.ts";
import type { VerdictAnswer } from "./schemas.ts";

type Claim = VerdictAnswer["findings"][number];

const LEAST_QUOTE_BYTES = 4;
const PLACES_SHOWN = 20;

interface Evidence {
  /** In the page's order. */
  readonly findings: readonly Finding[];
  /** Claims whose quote is not in the page, or could be anywhere in it. One in an exempt block is not among them. */
  readonly unfounded: number;
}

/** Keeps what code can confirm of a model's claims: quotes that the page holds, and sources that search returned. */
export function evidenceIn(part: Excerpt, claims: readonly Claim[], sources: ReadonlySet<string>): Evidence {
  if (claims.length === 0) return { findings: [], unfounded: 0 };
  const { path, text } = part.page;
  const placesOf = placeFinder(part);
  const taken = new Set<string>();
  const located: { start: number; finding: Finding }[] = [];
  let unfounded = 0;
  for (const claim of claims) {
    const problem = oneLine(claim.problem);
    const all = placesOf(claim.quote);
    const places = all.filter((range) => !part.ignored.some((block) => overlaps(block, range)));
    const repeats = claims.filter(({ quote }) => quote === claim.quote).length;
    if (all.length === 0 || isVague(claim, places.length - repeats + 1)) {
      unfounded += 1;
      continue;
    }
    // The same complaint twice is about the next place that has those words, or else is a repeat.
    const place = places.find(({ start }) => !taken.has(`${start} ${problem}`));
    if (!place) continue;
    for (const { start } of claim.everywhere ? places : [place]) taken.add(`${start} ${problem}`);

    const quote = textAt(text, place);
    const edits = editsOf(claim, text, places);
    const evidence = surroundings(text, repeats > 1 && !claim.everywhere ? [place] : places);
    const proposal = claim.replacement ? describeReplacement(quote, claim.replacement.trim()) : "";
    const finding = {
      path,
      line: lineAt(text, place.start),
      quote,
      problem,
      suggestion: claim.suggestion.trim() || proposal,
      severity: claim.severity,
      sources: [...new Set(claim.sources.map((url) => url.trim()))].filter((url) => sources.has(url)),
      ...(evidence && { evidence }),
      ...(edits.length > 0 && { edits }),
    };
    located.push({ start: place.start, finding });
  }
  return { findings: located.sort((a, b) => a.start - b.start).map(({ finding }) => finding), unfounded };
}

/** A few letters inside other words are a place only if there is no other. */
function placeFinder(part: Excerpt): (quote: string) => Range[] {
  const { text } = part.page;
  // A blank page has nothing to quote, and may be at fault for just that.
  if (text.trim() === "") return (quote) => (quote.trim() === "" ? [{ start: 0, end: 0 }] : []);
  const find = quoteFinder(text.slice(part.start, part.end));
  return (quote) => {
    const places = find(quote).map(({ start, end }) => ({ start: start + part.start, end: end + part.start }));
    return places.length === 1 ? places : places.filter((place) => isWholeWords(text, place));
  };
}

/** The more places a quote could mean, the longer it has to be, unless the model means them all. */
function isVague({ quote, everywhere }: Claim, candidates: number): boolean {
  return !everywhere && candidates > 1 && Buffer.byteLength(quote.trim()) < Math.max(LEAST_QUOTE_BYTES, candidates);
}

/** None if it is in doubt where the replacement goes. An empty one may only mean that the model had none. */
function editsOf({ quote, replacement, everywhere }: Claim, text: string, places: readonly Range[]): Edit[] {
  const isExact = places.every((place) => textAt(text, place) === quote.trim());
  if (!replacement?.trim() || !isExact || (places.length > 1 && !everywhere)) return [];
  return places.map((place) => editAt(text, place, quote === quote.trim() ? replacement : replacement.trim()));
}

/** The whole line around each place. Empty if that would only repeat the quote. */
function surroundings(text: string, places: readonly Range[]): string {
  const [only] = places;
  if (only && places.length === 1 && linesAround(text, only).trim() === clip(textAt(text, only), 400)) return "";
  const shown = places
    .toSorted((a, b) => a.start - b.start)
    .map((place) => `Line ${lineAt(text, place.start)}: ${linesAround(text, place).trim()}`);
  const lines = [...new Set(shown)];
  const more = lines.length > PLACES_SHOWN ? [`And ${lines.length - PLACES_SHOWN} more lines.`] : [];
  return [...lines.slice(0, PLACES_SHOWN), ...more].join("\n");
}

function textAt(text: string, { start, end }: Range): string {
  return text.slice(start, end).replaceAll("\r\n", "\n");
}
