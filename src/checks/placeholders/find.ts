import { lineAt } from "../../site/edits.ts";
import type { Range } from "../../site/page.ts";
import { locate } from "../../site/regions.ts";
import type { PageCheck, Problem } from "../define.ts";
import { inOneParagraph, loremRuns, loremWords } from "./lorem.ts";
import { givesTbdAMeaning, isMention } from "./mentions.ts";

/** In capitals, as "todo" is a word in Spanish and an app in many tutorials. */
const MARKER = /(?:TODO|TBD|FIXME)(?![\p{L}\p{N}])(?<![\p{L}\p{N}](?:TODO|TBD|FIXME))/gu;

export function placeholderFinder(names: readonly string[]): PageCheck {
  const wanted = (name: string): boolean => names.includes(name);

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
    const samples = wordsIn(
      text,
      words.filter((word) => regionOf(word).kind === "code"),
    );
    // Filler that one of the page's code samples also has is there to show how that sample looks.
    const isExample = ({ start, end }: Range): boolean =>
      samples !== "" &&
      samples.includes(
        wordsIn(
          text,
          shown.filter((word) => word.start >= start && word.end <= end),
        ),
      );
    const problems = [
      ...passagesOf(text, shown)
        .filter((passage) => !isExample(passage))
        .map(fillerProblem),
      ...markers.filter((marker) => regionOf(marker).kind === "prose").map((marker) => markerProblem(text, marker)),
    ].sort(inOrder);
    const lines = problems.map(({ start }) => lineAt(text, start));
    return problems.filter((_, index) => lines[index] !== lines[index - 1]);
  };
}

function inOrder(a: Range, b: Range): number {
  return a.start - b.start;
}

function wordsIn(text: string, words: readonly Range[]): string {
  return words.map(({ start, end }) => text.slice(start, end)).join(" ");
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

function fillerProblem({ start }: Range): Problem & Range {
  const suggestion = "Write the real text, or remove the passage.";
  return { start, end: start + 1, problem: "Lorem ipsum stands in for real text.", suggestion };
}

function markerProblem(text: string, range: Range): Problem & Range {
  const problem = `A ${text.slice(range.start, range.end)} is left where readers see it.`;
  return { ...range, problem, suggestion: "Finish what it stands for, then remove it." };
}
