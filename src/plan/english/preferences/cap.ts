import { count } from "../../../core/text.ts";
import type { Cursor, Meanings } from "../../../grammar/cursor.ts";
import { readCount } from "../../../grammar/numbers.ts";
import { FOLDER, ISSUES, PRS, type Rule, withPrs } from "./setting.ts";

type Unit = "run" | "pr" | "period" | "other";

const UNITS: Meanings<Unit> = [
  [
    "run",
    "per|each|every|a|in|/ each|one|a|any? single|judge? run|batch|pass",
    "at a time",
    "at once",
    "each|every time",
    "on each|every run",
  ],
  ["pr", ...withPrs("per|each|every|a|in|into|to|/ each|one|a|any? single? PR"), "per bundle"],
  ["period", "per|each|every|a|/ day|week|month|sprint", "daily|weekly|monthly", "in total", "total|overall"],
  ["other", "per issue"],
];
/** A number of these is about an issue's wording. */
const WORDING =
  "word|words|characters|chars|sentence|sentences|line|lines|paragraph|paragraphs|example|examples|source|sources|" +
  "quote|quotes|findings|suggestion|suggestions|bullets";
const ENDS_NOUN =
  "and|but|with|as|by|per|at|or|in|for|from|to|of|each|using|assigned|grouped|draft|drafts|max|not|unless|if|only";

/** "5", "5 to 10", "10-20", "20/run". The larger of a range is the cap. */
function takeNumber(cursor: Cursor): { count: number; unit: Unit | null } | null {
  const [, digits, per] = /^(?:\d{1,6}[-–])?(\d{1,6})(?:\/(run|pr))?$/.exec(cursor.word()) ?? [];
  if (digits) cursor.at++;
  const first = digits ? Number(digits) : readCount(cursor);
  if (first === null) return null;
  const count = cursor.attempt(() => (cursor.take("to|or|-|–") ? readCount(cursor) : null)) ?? first;
  return { count, unit: per === "run" || per === "pr" ? per : null };
}

/** One word of any kind, or two if a unit follows: "3 blog posts per PR". */
function takeNoun(cursor: Cursor): void {
  const isNoun = (): boolean =>
    /^\p{L}[\p{L}/-]*$/u.test(cursor.word()) && !cursor.sees(ENDS_NOUN, "a|every|daily|weekly");
  if (!isNoun()) return;
  cursor.at++;
  if (isNoun() && cursor.word(1) === "per") cursor.at++;
}

/** The number is the cap, whatever noun follows. */
export const cap: Rule = (cursor, { input }) => {
  const from = cursor.at;
  cursor.take("first|top");
  const isBelow = cursor.take("fewer|less than", "under|<");
  const number = takeNumber(cursor);
  if (!number || cursor.sees(WORDING)) return null;
  cursor.take("new|open|concurrent|simultaneous|related|similar|github|small");
  const countsIssues = cursor.take(ISSUES);
  const countsPrs = !countsIssues && cursor.take(...PRS);
  if (!countsIssues && !countsPrs) takeNoun(cursor);
  cursor.take("max|maximum|open", "in flight|review", "at most", "or fewer|less");
  const unit = number.unit ?? cursor.choose(UNITS);
  const most = number.count - Number(isBelow);
  // "All in one PR" asks for the opposite of one issue per PR.
  if (countsPrs && most === 1 && !unit) return null;
  if (cursor.sees("per|for|on each|a|every? page|file")) return null;
  // Each page has an issue of its own, so "one issue per folder" is no cap.
  if (input === "issuePreferences" && !countsPrs && !unit && cursor.sees(`per|for each|every? ${FOLDER}|category`))
    return null;
  if (most < 1) return { sets: {}, fault: 'The least is 1. To open no PRs, say "report only".' };
  const isPerPr = input === "prPreferences" || unit === "pr";
  if (
    countsPrs &&
    unit !== "period" &&
    /\bopen\b|concurrent|simultaneous|at a time|at once|in flight|in review/i.test(cursor.typed(from))
  )
    return { sets: { maxOpenPrs: most } };
  const isOtherUnit = unit === "period" || countsPrs || (isPerPr && unit === "run");
  const isOpen = !isPerPr && /\bopen\b/i.test(cursor.typed(from));
  const reading = `was read as ${count(most, "issue")} per ${isPerPr ? "PR" : "run"}.`;
  return {
    sets: isPerPr ? { issuesPerPr: most } : { issuesPerRun: most },
    note:
      isOtherUnit || isOpen
        ? reading + (isOpen ? " How many stay open is maxOpenIssues in the configuration." : "")
        : undefined,
    isPlain: countsIssues || unit === "run",
  };
};
