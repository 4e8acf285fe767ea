import { clip } from "../../core/text.ts";
import { type Excerpt, overlaps } from "./parts.ts";

const MAX_LINES = 12;
const MAX_CHARACTERS = 3_000;

/** The run of real lines that is most like a passage that a model misremembered. Empty if none is like it at all. */
export function nearestLines(part: Excerpt, passage: string): string {
  const wanted = trigrams(passage);
  const lines = [...part.page.text.slice(part.start, part.end).matchAll(/^.*$/gm)]
    .filter(({ 0: line, index }) => {
      const range = { start: part.start + index, end: part.start + index + line.length };
      return line.trim() !== "" && !part.ignored.some((block) => overlaps(block, range));
    })
    .map(({ 0: text, index }) => ({ text, start: part.start + index, grams: trigrams(text) }));
  const height = Math.min(MAX_LINES, passage.split("\n").filter((line) => line.trim()).length);

  let best = { likeness: 0, run: lines.slice(0, 0) };
  for (const first of lines.keys()) {
    const run = lines.slice(first, first + height);
    const grams = new Set(run.flatMap((line) => [...line.grams]));
    const shared = [...grams].filter((gram) => wanted.has(gram)).length;
    // Mostly how much of the passage is there: a sentence may stand in a line that is a whole paragraph.
    const likeness = shared / (wanted.size + grams.size / 10);
    if (likeness > best.likeness) best = { likeness, run };
  }
  const [first, last] = [best.run[0], best.run.at(-1)];
  if (!first || !last) return "";
  return clip(
    part.page.text.slice(first.start, last.start + last.text.length).replaceAll("\r\n", "\n"),
    MAX_CHARACTERS,
  );
}

function trigrams(text: string): Set<string> {
  const letters = text.toLowerCase().replace(/\s+/g, " ");
  return new Set(Array.from({ length: Math.max(0, letters.length - 2) }, (_, at) => letters.slice(at, at + 3)));
}
