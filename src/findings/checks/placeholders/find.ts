import { lineAt } from "../../../content/edits.ts";
import type { Page, Range } from "../../../content/page.ts";
import { locate } from "../../../content/regions.ts";
import type { Finding } from "../../finding.ts";
import type { Finder } from "../check.ts";
import type { PlaceholdersSpec } from "../placeholders.ts";
import { quoteAround } from "../quote.ts";
import { inOneParagraph, loremRuns, loremWords } from "./lorem.ts";
import { givesTbdAMeaning, isMention } from "./mentions.ts";

/** In capitals, as "todo" is a word in Spanish and an app in many tutorials. */
const MARKER = /(?:TODO|TBD|FIXME)(?![\p{L}\p{N}])(?<![\p{L}\p{N}](?:TODO|TBD|FIXME))/gu;

export function placeholderFinder({ only }: PlaceholdersSpec): Finder {
  const wanted = (name: string): boolean => only?.includes(name) ?? true;

  return async (page) => {
    const { text } = page;
    const named = text.includes("(TBD)") && givesTbdAMeaning(text) ? "TBD" : null;
    const markers = [...text.matchAll(MARKER)]
      .filter(([marker]) => wanted(marker) && marker !== named)
      .map(({ 0: marker, index }) => ({ start: index, end: index + marker.length }))
      .filter((marker) => !isMention(text, marker));
    const words = wanted("lorem ipsum") ? loremRuns(text, loremWords(text)).flat() : [];
    if (markers.length + words.length === 0) return [];

    const regionOf = await locate(page, [...markers, ...words].sort(inOrder));
    // Filler in any front matter, such as an excerpt, is there to be shown.
    const shown = words.filter((word) => ["prose", "field"].includes(regionOf(word).kind));
    const findings = [
      ...passagesOf(text, shown).map((passage) => fillerFinding(page, passage)),
      ...markers.filter((marker) => regionOf(marker).kind === "prose").map((marker) => markerFinding(page, marker)),
    ];
    return findings.sort((a, b) => a.line - b.line).filter(({ line }, index) => line !== findings[index - 1]?.line);
  };
}

function inOrder(a: Range, b: Range): number {
  return a.start - b.start;
}

function passagesOf(text: string, words: readonly Range[]): Range[] {
  const passages: { start: number; end: number }[] = [];
  for (const run of loremRuns(text, words)) {
    const range = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    if (run.length === 2 && isMention(text, range)) continue;
    const last = passages.at(-1);
    if (last && inOneParagraph(text.slice(last.end, range.start))) last.end = range.end;
    else passages.push(range);
  }
  return passages;
}

function fillerFinding(page: Page, passage: Range): Finding {
  const range = { start: passage.start, end: passage.start + 1 };
  return findingAt(page, range, "Lorem ipsum stands in for real text.", "Write the real text, or remove the passage.");
}

function markerFinding(page: Page, range: Range): Finding {
  const problem = `A ${page.text.slice(range.start, range.end)} is left where readers see it.`;
  return findingAt(page, range, problem, "Finish what it stands for, then remove it.");
}

function findingAt({ path, text }: Page, range: Range, problem: string, suggestion: string): Finding {
  const [line, quote] = [lineAt(text, range.start), quoteAround(text, range)];
  return { path, line, quote, problem, suggestion, severity: "warning", sources: [] };
}
