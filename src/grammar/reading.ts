import { clip, oneLine } from "../core/text.ts";
import type { Cursor } from "./cursor.ts";

/** Words that the grammar could not use. */
export interface Gap {
  readonly words: string;
  /** Why not, if that is known, as a sentence. */
  readonly hint?: string;
  /** The words were understood, and are wrong for this site. No model can help. */
  readonly certain?: boolean;
}

/** A sentence's meaning, which holds only if there are no gaps. */
export interface Reading<Value> {
  readonly value: Value;
  readonly gaps: readonly Gap[];
  /** Readings that were not the only possible ones, which the user is told about. */
  readonly notes: readonly string[];
}

/** Past this many gaps a sentence is given up on, since each may cost a search of the whole site. */
export const MAX_GAPS = 30;

export function quoted(words: string): string {
  return `"${clip(oneLine(words), 200)}"`;
}

export function explainGaps(gaps: readonly Gap[]): string {
  const unknown = gaps.filter(({ hint }) => !hint).map(({ words }) => quoted(words));
  const hints = gaps.flatMap(({ words, hint }) => (hint ? [`${quoted(words)}: ${hint}`] : []));
  const verb = unknown.length === 1 ? "was" : "were";
  return [...(unknown.length > 0 ? [`${unknown.join(", ")} ${verb} not understood.`] : []), ...hints].join(" ");
}

/** "Don't care right now", and the other ways to ask for the default. */
export function takeIndifference(cursor: Cursor): boolean {
  const taken = cursor.take(
    "i|we? really? do not really? care|mind",
    "it? does not really? matter",
    "i|we? have? no particular|special|specific|strong? preference|preferences|order|priority|opinion",
    "in? any order|way",
    "in no particular order",
    "just? use|keep? the|your? default|defaults order|settings|ones?",
    "whatever|whichever|anything you? like|want|works|goes?",
    "whatever|whichever|anything|any|either is fine|ok|okay|good",
    "up to you",
    "not important|applicable|specified|sure|bothered|fussed",
    "nothing special|specific",
    "none|n/a|na|idc|unspecified|standard|normal",
  );
  if (taken) cursor.take("about this|that|it", "for|right now", "at the moment", "at all", "yet|much|really");
  return taken;
}
