// A guide's Use/Avoid pairs. `Replace` applies them without a model, so they are offered as campaigns, not as rules.
import { groupBy } from "../../core/collections.ts";
import type { Block } from "../outline.ts";

export interface Replacement {
  readonly from: string;
  readonly to: string;
  /** `path:line` */
  readonly source: string;
}

type Sides = Pick<Block, "cells" | "columns">;

const UNWANTED = /\b(?:avoid|not|instead of|incorrect|wrong|bad|don['’]t)\b/i;
const WANTED = /\b(?:use|write|say|do|instead|prefer(?:red)?|correct|right|good|recommended)\b/i;
/** Up to four words, with no sentence's punctuation, placeholder or alternative. */
const TERM = /^(?:[\p{L}\p{N}]+(?:[.-][\p{L}\p{N}]+)*(?: |$)){1,4}$/u;
const SENTENCE =
  /^(?:always )?(?:use|write|say|prefer) ["“]([^"”]+?),?["”],? (?:not|instead of|rather than) ["“]([^"”]+?)\.?["”]\.?$/i;

/** The two sides of a row, under columns such as "Use" and "Avoid". */
export function sidesOf({ cells = [], columns = [] }: Sides): { wanted: string; unwanted: string } | null {
  const unwanted = cells[columns.findIndex((name) => UNWANTED.test(name))];
  const wanted = cells[columns.findIndex((name) => WANTED.test(name) && !UNWANTED.test(name))];
  return wanted && unwanted ? { wanted, unwanted } : null;
}

/** The pairs of terms in rows, and in sentences such as `Use "sign in", not "log in"`. */
export function replacementsIn(
  path: string,
  lines: readonly (Sides & { line: number; text: string })[],
): Replacement[] {
  const pairs = lines.map(({ line, text, ...row }) => {
    const [, wanted = "", unwanted = ""] = SENTENCE.exec(text) ?? [];
    return { line, wanted, unwanted, ...sidesOf(row) };
  });
  const bare = (term: string): string => term.trim().replace(/^["“]|["”]$/g, "");
  return pairs
    .flatMap(({ line, wanted, unwanted }) =>
      unwanted.split(/[\n,]/).map((term) => ({ from: bare(term), to: bare(wanted), source: `${path}:${line}` })),
    )
    .filter(({ from, to }) => TERM.test(from) && TERM.test(to) && !isCapitalised(from, to));
}

/** "Event" for "event" is right wherever it opens a sentence. */
function isCapitalised(from: string, to: string): boolean {
  return from === to || from === to.charAt(0).toUpperCase() + to.slice(1);
}

/** A term that is given two replacements ("can" or "might" for "may") needs judgement. */
export function withoutAmbiguous(replacements: readonly Replacement[]): Replacement[] {
  return [...groupBy(replacements, ({ from }) => from).values()]
    .filter((same) => same.every(({ to }) => to === same[0].to))
    .map(([first]) => first);
}
