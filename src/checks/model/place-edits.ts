import { clip, oneLine } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Edit, Range } from "../../site/page.ts";
import { passageFinder } from "./locate.ts";
import { nearestLines } from "./nearest-lines.ts";
import { type Excerpt, overlaps } from "./parts.ts";
import type { FixAnswer } from "./schemas.ts";

/** Why a model's edits were not taken. */
export interface Rejection {
  /** Ends the sentence "The edits were rejected because…", for the model and for a maintainer alike. */
  readonly reason: string;
  /** The page's real lines around the trouble, for the model. */
  readonly lines?: string;
}

/** Turns find-and-replace pairs into splices. One that does not match exactly once rejects them all. */
export function placeEdits(part: Excerpt, pairs: FixAnswer["edits"]): Edit[] | Rejection {
  const { text } = part.page;
  const placesOf = passageFinder(text);
  const edits: Edit[] = [];
  for (const { find, replace } of distinct(pairs)) {
    const places = placesOf(find);
    const open = places.filter((place) => !part.ignored.some((block) => overlaps(block, place)));
    const [place] = open;
    const passage = `"${clip(oneLine(find), 80)}"`;
    if (!place && places.length > 0) return { reason: `${passage} is in a block that is exempt` };
    if (!place) return { reason: `${passage} is not in the page`, lines: nearestLines(part, find) };
    if (open.length > 1) {
      const lines = open.slice(0, 5).map((range) => linesAround(text, range));
      return { reason: `${passage} occurs ${open.length} times in the page`, lines: lines.join("\n") };
    }
    if (edits.some((edit) => overlaps(edit, place))) {
      return { reason: `two of them overlap at line ${lineAt(text, place.start)}` };
    }
    edits.push({ ...place, text: withEndingsAt(text, place, replace) });
  }
  return edits;
}

function distinct(pairs: FixAnswer["edits"]): FixAnswer["edits"] {
  return [...new Map(pairs.map((pair) => [JSON.stringify([pair.find, pair.replace]), pair])).values()];
}

/** The model sees and writes LF. Each new line takes the ending of the line that it replaces, even in a mixed page. */
function withEndingsAt(text: string, place: Range, replacement: string): string {
  const endings = text.slice(place.start, place.end).match(/\r?\n/g) ?? [];
  const next = text.indexOf("\n", place.end);
  const nearest = next >= 0 ? next : text.lastIndexOf("\n");
  const usual = text[nearest - 1] === "\r" ? "\r\n" : "\n";
  return replacement.replace(/\r?\n/g, () => endings.shift() ?? usual);
}

function linesAround(text: string, { start, end }: Range): string {
  const before = text
    .slice(Math.max(0, start - 200), start)
    .split("\n")
    .at(-1);
  const after = text.slice(end, end + 200).split(/\r?\n/)[0];
  return before + clip(text.slice(start, end), 400) + after;
}
