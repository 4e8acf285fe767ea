import { oneLine } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Range } from "../../site/page.ts";
import type { Finding } from "../finding.ts";
import { quoteFinder } from "./locate.ts";
import { type Excerpt, overlaps } from "./parts.ts";
import type { VerdictAnswer } from "./schemas.ts";

interface Evidence {
  /** In the page's order. */
  readonly findings: readonly Finding[];
  /** Claims whose quote is not in the page. Those that quote an exempt block are neither findings nor invented. */
  readonly invented: number;
}

/** Keeps what code can confirm of a model's claims: quotes that the page holds, and sources that search returned. */
export function evidenceIn(part: Excerpt, claims: VerdictAnswer["findings"], sources: ReadonlySet<string>): Evidence {
  if (claims.length === 0) return { findings: [], invented: 0 };
  const { path, text } = part.page;
  const placesOf = placeFinder(part);
  const located = new Map<string, { start: number; finding: Finding }>();
  let invented = 0;
  for (const claim of claims) {
    const problem = oneLine(claim.problem);
    const places = placesOf(claim.quote);
    if (places.length === 0) invented += 1;
    // The same complaint twice is about the next place that has those words, or else is a repeat.
    const place = places.find(
      (range) => !located.has(`${range.start} ${problem}`) && !part.ignored.some((block) => overlaps(block, range)),
    );
    if (!place) continue;
    const finding = {
      path,
      line: lineAt(text, place.start),
      quote: text.slice(place.start, place.end).replaceAll("\r\n", "\n"),
      problem,
      suggestion: claim.suggestion.trim(),
      severity: claim.severity,
      sources: [...new Set(claim.sources.map((url) => url.trim()))].filter((url) => sources.has(url)),
    };
    located.set(`${place.start} ${problem}`, { start: place.start, finding });
  }
  return { findings: [...located.values()].sort((a, b) => a.start - b.start).map(({ finding }) => finding), invented };
}

function placeFinder(part: Excerpt): (quote: string) => Range[] {
  const { text } = part.page;
  // A blank page has nothing to quote, and may be at fault for just that.
  if (text.trim() === "") return (quote) => (quote.trim() === "" ? [{ start: 0, end: 0 }] : []);
  const find = quoteFinder(text.slice(part.start, part.end));
  return (quote) => find(quote).map(({ start, end }) => ({ start: start + part.start, end: end + part.start }));
}
