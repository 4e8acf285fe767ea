import { uniqueBy } from "../../core/collections.ts";
import { clip, oneLine } from "../../core/text.ts";
import { lineAt } from "../../site/edits.ts";
import type { Edit, Range } from "../../site/page.ts";
import { isWholeWords, linesAround, passageFinder } from "./locate.ts";
import { nearestLines } from "./nearest-lines.ts";
import { type Excerpt, overlaps } from "./parts.ts";

/** Why a model's edits were not taken. */
export interface Rejection {
  /** Ends the sentence "The edits were rejected because…", for the model and for a maintainer alike. */
  readonly reason: string;
  /** The page's real lines around the trouble, for the model. */
  readonly lines?: string;
}

export interface Pair {
  readonly find: string;
  readonly replace: string;
  readonly everywhere?: boolean;
}

/** Turns find-and-replace pairs into splices of a part. One that has no certain place rejects them all. */
export function placeEdits(part: Excerpt, pairs: readonly Pair[]): Edit[] | Rejection {
  const { text } = part.page;
  const inPart = passageFinder(text.slice(part.start, part.end));
  const edits: Edit[] = [];
  for (const { find, replace, everywhere } of distinct(pairs)) {
    const all = inPart(find).map(({ start, end }) => ({ start: start + part.start, end: end + part.start }));
    const found = everywhere ? all.filter((place) => isWholeWords(text, place)) : all;
    const places = found.filter((place) => !part.ignored.some((block) => overlaps(block, place)));
    const passage = `"${clip(oneLine(find), 80)}"`;
    if (found.length === 0) return { reason: `${passage} is not in the page`, lines: nearestLines(part, find) };
    if (places.length === 0) return { reason: `${passage} is in a block that is exempt` };
    if (places.length > 1 && !everywhere) {
      const lines = places.slice(0, 5).map((range) => linesAround(text, range));
      return { reason: `${passage} occurs ${places.length} times in the page`, lines: lines.join("\n") };
    }
    for (const place of places) {
      if (edits.some((edit) => overlaps(edit, place))) {
        return { reason: `two of them overlap at line ${lineAt(text, place.start)}` };
      }
      edits.push(editAt(text, place, replace));
    }
  }
  return edits;
}

function distinct(pairs: readonly Pair[]): Pair[] {
  return uniqueBy(pairs, (pair) => JSON.stringify([pair.find, pair.replace]));
}

/** The model sees and writes LF. Each new line takes the ending of the line that it replaces, even in a mixed page. */
export function editAt(text: string, place: Range, replacement: string): Edit {
  const endings = text.slice(place.start, place.end).match(/\r?\n/g) ?? [];
  const next = text.indexOf("\n", place.end);
  const nearest = next >= 0 ? next : text.lastIndexOf("\n");
  const usual = text[nearest - 1] === "\r" ? "\r\n" : "\n";
  return { ...place, text: replacement.replace(/\r?\n/g, () => endings.shift() ?? usual) };
}
