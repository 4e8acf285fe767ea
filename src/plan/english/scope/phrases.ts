import type { Cursor } from "../../../grammar/cursor.ts";
import { MAX_GAPS } from "../../../grammar/reading.ts";
import { bareYear, DATE_RULES } from "./dates.ts";
import { FIELD_RULES } from "./front-matter.ts";
import { extension, fileName, glob, wellKnownFiles } from "./globs.ts";
import { looseName, NAME_RULES, strayCategory } from "./names.ts";
import type { Phrase, Rule, ScopeContext } from "./phrase.ts";
import { barePlace, kindOfPlace, markedPlace, missingPlace, topOfFolder } from "./places.ts";
import { ownFlag, STATE_RULES } from "./states.ts";
import { homedNoun, idiom, structure } from "./structure.ts";
import { TAG_RULES, WORDING_RULES } from "./wording.ts";

const PLACES = [topOfFolder, fileName, extension, markedPlace, glob];
const CONDITIONS = [...DATE_RULES, ...STATE_RULES, ...TAG_RULES, ...FIELD_RULES, ...WORDING_RULES];
const WORDS = [idiom, wellKnownFiles, barePlace, homedNoun, structure];

/** At each word, the first rule that reads something wins. */
const QUICK: readonly Rule[] = [...PLACES, ...CONDITIONS, ...WORDS];
const THOROUGH: readonly Rule[] = [
  ...PLACES,
  ...NAME_RULES,
  ...CONDITIONS,
  ...WORDS,
  strayCategory,
  missingPlace,
  kindOfPlace,
  bareYear,
  ownFlag,
  looseName,
];

function phrasesBy(rules: readonly Rule[], cursor: Cursor, options: Omit<ScopeContext, "before">): Phrase[] {
  const phrases: Phrase[] = [];
  const context = { ...options, before: phrases };
  let gaps = 0;
  for (cursor.at = 0; !cursor.done; ) {
    const from = cursor.at;
    const meaning = cursor.first(rules, (rule) => rule(cursor, context)) ?? { role: "gap" };
    if (meaning.role === "gap") gaps++;
    cursor.at = gaps > MAX_GAPS ? cursor.tokens.length : Math.max(cursor.at, from + 1);
    phrases.push({ ...meaning, from, to: cursor.at });
  }
  return phrases;
}

/** Puts each token into one phrase. A token that no rule reads is a gap. */
export function readPhrases(cursor: Cursor, options: Omit<ScopeContext, "before">): Phrase[] {
  const quick = phrasesBy(QUICK, cursor, options);
  return quick.some(({ role }) => role === "gap") ? phrasesBy(THOROUGH, cursor, options) : quick;
}
