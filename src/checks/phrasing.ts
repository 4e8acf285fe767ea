// The words that intents share. Patterns are written for a sentence that has been through `plainSentence`.

import { oneLine } from "../core/text.ts";
import type { Check } from "./define.ts";

export const FIND =
  "(?:find|flag|list|report|detect|identify|locate|spot|show(?: me)?|check(?: for)?|(?:look|search|scan) for)";
export const FIX = `(?:${FIND} and )?(?:fix|repair|mend|correct)`;
export const ALL = "(?:(?:all(?: of)?|any|every|each) )?(?:(?:the|our|my) )?";
export const PAGES =
  "(?:(?:markdown |doc |docs |blog )?(?:pages?|files?|docs|documents?|documentation|articles?|posts?|content|rules?))";
/** A tail that only says "in the pages in scope". */
export const ANYWHERE = `(?: (?:in|on|for|across|throughout) ${ALL}(?:${PAGES}|(?:whole |entire )?(?:site|repo|repository))| everywhere)?`;
export const FRONT_MATTER = "(?:front[ -]?matter|metadata)";
/** A front-matter key, bare or quoted. */
export const KEY = String.raw`["'\x60]?[a-z_À-ž][\wÀ-ž.-]*["'\x60]?`;

/** One line, with straight quotes and without "please" or a full stop. */
function plainSentence(intent: string): string {
  return oneLine(intent)
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(?:,? please)?[.!]?$/i, "")
    .replace(/^please,? /i, "")
    .trim();
}

/**
 * The named groups of the first pattern that covers the whole intent. Patterns take milliseconds to compile, so they are
 * tried only on an intent that has the `cue`.
 */
export function readIntent(
  intent: string,
  patterns: readonly string[],
  cue?: RegExp,
): Partial<Record<string, string>> | null {
  if (cue && !cue.test(intent)) return null;
  const sentence = plainSentence(intent);
  for (const pattern of patterns) {
    const match = new RegExp(`^(?:${pattern})$`, "i").exec(sentence);
    if (match) return match.groups ?? {};
  }
  return null;
}

export function unquoted(text: string): string {
  return text.replace(/^(["'`])(.*)\1$/, "$2");
}

/** The usual ways to ask that some kind of fault be found, or fixed. */
function readRequest(intent: string, fault: string): { reportOnly: boolean } | null {
  const faults = `${ALL}(?:${fault})${ANYWHERE}`;
  if (readIntent(intent, [`${FIX} ${faults}`, `${FIND} ${faults},? and (?:fix|repair|mend) them`]))
    return { reportOnly: false };
  const holders = `${FIND} ${ALL}${PAGES} (?:with|for|containing|(?:that|which) (?:ha(?:ve|s)|contains?))`;
  return readIntent(intent, [`(?:${FIND} |${holders} )?${faults}`]) && { reportOnly: true };
}

/** The options that an intent gives, if the whole of it is one of the check's phrases. */
export function readPhrases({ phrases = [], keywords }: Check, intent: string): Record<string, unknown> | null {
  for (const phrase of phrases) {
    if (typeof phrase === "string" && keywords?.test(intent) === false) continue;
    const options = typeof phrase === "string" ? readRequest(intent, phrase) : phrase(intent);
    if (options) return options;
  }
  return null;
}
