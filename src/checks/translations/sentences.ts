import { ALL, ANYWHERE, FIND, FIX, PAGES, readIntent } from "../phrasing.ts";
import { codeOfLanguage } from "./language-names.ts";

interface Request {
  readonly find: "outdated" | "missing" | "both";
  readonly languages?: string[];
  readonly reportOnly: boolean;
}

const CUE = /translat|locali[sz]/i;
const LIST = /,? (?:and|or) |, /i;
const NAME = String.raw`[a-z]+(?:[-_]\w+)?`;
const LANGUAGES = `(?<languages>${NAME}(?:(?:${LIST.source})${NAME})*)`;
const INTO = `(?: (?:in|into|to|for) ${LANGUAGES})`;
const TRANSLATED = "(?:translated|locali[sz]ed)";
const TRANSLATIONS = `(?:translations?|locali[sz]ations?|${TRANSLATED} ${PAGES})`;
const SOURCE = `(?:the|their|its) (?:(?:english )?(?:sources?|originals?)|english)(?: (?:${PAGES}|versions?|text))?`;
const OLD = "(?:outdated|stale|out[ -]of[ -](?:date|sync)|lagging|drifted)";
const IS_OLD =
  `(?:(?:are|is) )?(?:(?:${OLD}|not (?:up[ -]to[ -]date|in sync))(?: with ${SOURCE})?|(?:lags? |lagging )?behind(?: ${SOURCE})?|older than ${SOURCE})|` +
  `ha(?:ve|s) (?:fallen behind|drifted(?: from)?)(?: ${SOURCE})?|needs? (?:updating|an update|to be updated)|(?:no longer|do(?: not|n't)) match ${SOURCE}`;
const THAT = "(?:(?:that|which) )?";
const LACKING = `(?:without|with no|${THAT}(?:lacks?|lacking|needs?|(?:(?:are|is) )?missing|ha(?:ve|s) no|do(?:es)?(?: not|n't) have))`;
const NOT_TRANSLATED = `${THAT}(?:(?:(?:are|is|have|has) )?not|(?:are|is|have|has)n't)(?: yet)?(?: been)? ${TRANSLATED}(?: yet)?`;

/** The languages may stand before the noun or at the end, or be left out. */
function inLanguages(before: string, after = ""): string[] {
  const noun = TRANSLATIONS + after;
  return [before + noun, `${before}${LANGUAGES} ${noun}`, before + noun + INTO];
}

const FAULTS: Readonly<Record<Request["find"], readonly string[]>> = {
  outdated: [
    ...inLanguages(`${OLD} `),
    ...inLanguages("", ` ${THAT}(?:${IS_OLD})`),
    ...inLanguages("", " whose (?:source|original) (?:has )?changed"),
    "translation drift",
  ],
  missing: [
    ...inLanguages("missing "),
    ...inLanguages("", ` ${THAT}(?:are|is) missing`),
    ...inLanguages(`${PAGES} ${LACKING} (?:an? |any )?`),
    `untranslated ${PAGES}${INTO}?`,
    `${PAGES} (?:${NOT_TRANSLATED}|${THAT}(?:(?:are|is) (?:still )?untranslated|(?:still )?needs? (?:translating|to be translated)))${INTO}?(?: yet)?`,
  ],
  both: inLanguages(`(?:missing (?:and|or) ${OLD}|${OLD} (?:and|or) missing) `),
};
const UPDATE = `(?:${FIX}|(?:${FIND} and )?(?:update|refresh|sync|synchroni[sz]e))`;

/** Each way to ask, with what it means. */
function readings(): [pattern: string, find: Request["find"], reportOnly: boolean][] {
  const kinds = ["outdated", "missing", "both"] as const;
  const asked = (patterns: readonly string[], find: Request["find"], reportOnly: boolean) =>
    patterns.map((pattern): [string, Request["find"], boolean] => [pattern, find, reportOnly]);
  return [
    ...kinds.flatMap((find) => {
      const faults = FAULTS[find].map((fault) => `${ALL}${fault}${ANYWHERE}`);
      const finds = faults.map((fault) => `(?:${FIND} )?${fault}`);
      const fixes = faults.map((fault) => `${UPDATE} ${fault}`);
      return [...asked(finds, find, true), ...asked(fixes, find, find === "missing")];
    }),
    ...asked(inLanguages(`(?:check|audit) ${ALL}`, ANYWHERE), "both", true),
    ...asked(inLanguages(`compare ${ALL}`, ` (?:with|to|against) ${SOURCE}`), "outdated", true),
    ...asked(
      inLanguages(`(?:update|refresh|sync|synchroni[sz]e) ${ALL}`, `(?: (?:with|to match|from) ${SOURCE})?`),
      "outdated",
      false,
    ),
    ...asked(
      inLanguages(`(?:bring|keep) ${ALL}`, ` (?:up[ -]to[ -]date|in sync)(?: with ${SOURCE})?`),
      "outdated",
      false,
    ),
  ];
}

export function readSentence(intent: string): Request | null {
  if (!CUE.test(intent)) return null;
  for (const [pattern, find, reportOnly] of readings()) {
    const groups = readIntent(intent, [pattern]);
    if (!groups) continue;
    const languages = groups.languages?.split(LIST).map(codeOfLanguage);
    if (languages === undefined) return { find, reportOnly };
    if (languages.every((code) => code !== null)) return { find, languages, reportOnly };
  }
  return null;
}
