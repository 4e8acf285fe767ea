import * as z from "zod/mini";
import { clip, count } from "../core/text.ts";
import { defineCheck } from "./define.ts";
import { listOf, text } from "./options.ts";
import { ALL, ANYWHERE, FIND, PAGES, readIntent, unquoted } from "./phrasing.ts";
import { isTermIn, patternOf, wholeWords } from "./replace/terms.ts";

const QUOTED = String.raw`"[^"]+"|'[^']+'|\x60[^\x60]+\x60`;
const TERMS = `(?:the (?:words?|terms?|phrases?) )?(?<terms>(?:${QUOTED})(?:(?:,? or |, )(?:${QUOTED}))*)`;
const MENTIONS = `${ALL}(?:mentions?|occurrences?|uses?|instances?) of ${TERMS}${ANYWHERE}`;
const VERB = "(?:still )?(?:mentions?|says?|contains?|uses?)";
const FINDS = [
  `${FIND} ${ALL}${PAGES} (?:(?:that|which) ${VERB}|mentioning|containing) ${TERMS}`,
  `(?:which|what) ${PAGES} ${VERB} ${TERMS}\\??`,
  `where do (?:we|${ALL}${PAGES}) ${VERB} ${TERMS}\\??`,
  `${FIND} ${MENTIONS}`,
];
const FIXES = [`(?:remove|reword|rewrite|get rid of) ${MENTIONS}`];

function readSentence(intent: string): { terms: string[]; reportOnly: boolean } | null {
  const cue = /["'`“‘]/;
  const found = readIntent(intent, FINDS, cue);
  const terms = (found ?? readIntent(intent, FIXES, cue))?.terms?.match(new RegExp(QUOTED, "g"));
  return terms ? { terms: terms.map(unquoted), reportOnly: found !== null } : null;
}

function listed(terms: readonly string[]): string {
  return terms.map((term) => `"${term}"`).join(" or ");
}

export default defineCheck({
  id: "mentions",
  description: "The prose does not mention a term",
  usage: 'Find pages that mention "X"',
  keywords: /\b(mention(s|ed|ing)?|occurrences?)\b/i,
  options: z.object({ terms: listOf(text()) }),
  phrases: [readSentence],
  describe: ({ terms }, wantsFixes) =>
    `${wantsFixes ? "Reword" : "Report"} prose that mentions ${listed(terms)} (whole words, in any letter case)`,
  summarise: (findings, { terms }) => `Mentions ${clip(listed(terms), 100)} in ${count(findings.length, "place")}`,
  async create({ options: { terms } }) {
    const { locate } = await import("../site/regions.ts");
    const patterns = terms.map((term) => ({ term, pattern: new RegExp(patternOf(term), "gi") }));
    return async (page) => {
      const found = patterns
        .flatMap(({ term, pattern }) => wholeWords(page.text, pattern).map((range) => ({ ...range, term })))
        .sort((a, b) => a.start - b.start);
      if (found.length === 0) return [];
      const regionOf = await locate(page, found);
      return found
        .filter((hit) => regionOf(hit).kind === "prose" && isTermIn(regionOf(hit), hit, hit.term, page.text))
        .map(({ term, ...range }) => ({
          ...range,
          problem: `Mentions "${term}".`,
          severity: "suggestion",
          suggestion: "If the term should go, reword the sentence without it.",
        }));
    };
  },
  examples: [
    {
      name: "whole words of prose, in any letter case",
      intent: 'Find pages that mention "click here"',
      page: "[Click here](b.md).\n\n`click here`, or click hereafter.\n\nThen click\nhere.\n",
      lines: [1, 5],
    },
    {
      name: "several terms, also in the title",
      intent: "Which pages still say “Sloop” or “Ketch”?",
      page: "---\ntitle: Ketch\n---\n\nA sloop.\n",
      lines: [2, 5],
    },
  ],
});
