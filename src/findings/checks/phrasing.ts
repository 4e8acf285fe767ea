// The words that intents share. Patterns are written for a sentence that has been through `plainSentence`.
import { oneLine } from "../../base/text.ts";

export const FIND =
  "(?:find|flag|list|report|detect|identify|locate|spot|show(?: me)?|check(?: for)?|(?:look|search|scan) for)";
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
