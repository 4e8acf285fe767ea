// Finds markup such as headings and images by pattern. It is many times faster than the parser, which it needs only to
// tell indented code from the content of a list.
import type { Page, Range } from "./page.ts";
import { isMdx } from "./parse-page.ts";
import { overlapping } from "./ranges.ts";
import { locate } from "./regions.ts";
import { verbatimRanges } from "./verbatim.ts";

export { LINE_LEAD } from "./verbatim.ts";

export interface Match extends Range {
  readonly groups: Readonly<Partial<Record<string, string>>>;
}

/** The matches of a global pattern that start in the page's body, outside code and comments. */
export function findMarkup(page: Page, pattern: RegExp): Promise<Match[]> {
  const all = [...page.text.matchAll(pattern)]
    .filter(({ index }) => index >= page.bodyStart)
    .map(({ 0: match, index, groups = {} }) => ({ start: index, end: index + match.length, groups }));
  return outsideCode(page, all);
}

/** Those of some places in the body, which are in order, that start outside code and comments. */
export async function outsideCode<Place extends Range>(page: Page, places: readonly Place[]): Promise<Place[]> {
  // The mark that opens code is not in it.
  const shown = places.filter(
    ({ start }) => (overlapping(verbatimRanges(page), { start, end: start + 1 })?.start ?? start) === start,
  );

  // MDX has no indented code.
  const indented = new Set(isMdx(page) ? [] : shown.filter(({ start }) => isOnIndentedLine(page.text, start)));
  if (indented.size === 0) return shown;
  const regionOf = await locate(page, [...indented]);
  const isCode = (place: Range): boolean => regionOf(place).kind === "code" && regionOf(place).start < place.start;
  return shown.filter((place) => !(indented.has(place) && isCode(place)));
}

function isOnIndentedLine(text: string, offset: number): boolean {
  const line = text.lastIndexOf("\n", offset) + 1;
  return /^(?:> ?)*(?: {4}| {0,3}\t)/.test(text.slice(line, offset));
}
