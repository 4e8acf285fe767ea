import { LIMITS } from "../../../core/limits.ts";
import { isEveryPage, isPlace, joined, not, testsIn } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import { findAdditions } from "./additions.ts";
import { type Assembly, assembleGroup, familyOf } from "./group.ts";
import type { Phrase } from "./phrase.ts";

type Reporter = Omit<Assembly, "isExclusion">;

const JOINS = /^(and|or|comma|also)$/;
/** Far more than anyone types, and well inside what a stored plan may nest. */
const DEEPEST_BRACKETS = LIMITS.nesting / 10;

function splitBefore(phrases: readonly Phrase[], starts: (phrase: Phrase, index: number) => boolean): Phrase[][] {
  const parts: Phrase[][] = [[]];
  for (const [index, phrase] of phrases.entries()) {
    if (starts(phrase, index)) parts.push([]);
    parts.at(-1)?.push(phrase);
  }
  return parts;
}

function hasPlace(phrases: readonly Phrase[]): boolean {
  return phrases.some((phrase) => phrase.role === "test" && isPlace(phrase.condition));
}

function isNoun(phrase: Phrase): boolean {
  return phrase.role === "noun" || (phrase.role === "test" && phrase.isNoun === true);
}

function narrows(phrase: Phrase): boolean {
  return phrase.role === "test" || (phrase.role === "noun" && phrase.folder !== undefined);
}

/** Whether what follows a joiner is another kind of page ("and drafts in blog"), or says more of this one. */
function startsGroup(group: readonly Phrase[], [joiner, ...next]: readonly Phrase[], isExclusion: boolean): boolean {
  if (!group.some(narrows) || !next.some(narrows)) return false;
  if (joiner?.role === "also") return true;
  if (joiner?.role === "and" && (next[0]?.isBracketed || next[0]?.role === "not")) return false;
  const end = next.findIndex(({ role }) => /^(relative|preposition|not|only)$/.test(role));
  const subject = end < 0 ? next : next.slice(0, end);
  const previous = group.findLast(({ role }) => role === "test");
  const first = next.find((phrase) => phrase.role === "test" || isNoun(phrase));
  const family = previous?.role === "test" && first?.role === "test" ? familyOf(previous.condition) : "other";
  if (first?.role === "test" && family !== "other" && family === familyOf(first.condition)) return false;
  const narrowsIt = joiner?.role === "comma" && !isExclusion && !(hasPlace(group) && hasPlace(next));
  if (narrowsIt || (next.some(({ role }) => role === "only") && !hasPlace(next))) return false;
  return (group.some(isNoun) || hasPlace(group)) && (subject.some(isNoun) || hasPlace(subject));
}

function assembleList(phrases: readonly Phrase[], assembly: Assembly): Condition {
  const groups: Phrase[][] = [];
  for (const part of splitBefore(phrases, ({ role }) => JOINS.test(role))) {
    const group = groups.at(-1);
    const [joiner] = part;
    if (!group || startsGroup(group, part, assembly.isExclusion)) groups.push(part);
    else if (joiner && joiner.role !== "comma" && group.some(narrows) && !part.some(narrows)) assembly.strand(joiner);
    else group.push(...part);
  }
  const conditions = groups.map((group) => assembleGroup(group, assembly));
  return joined("any", conditions);
}

function isDate(phrase: Phrase | undefined): boolean {
  return phrase?.role === "test" && testsIn(phrase.condition).every(({ kind }) => kind === "date");
}

/** An exclusion runs to the end of its sentence, or to "only", or to a comma before "that" or a date. */
function splitExclusions(sentence: readonly Phrase[]): { wanted: Phrase[]; exclusions: Phrase[][] } {
  // In "skip drafts, older than 2020", nothing else has been named that the date could narrow.
  const mayDateResume = sentence.find((phrase) => narrows(phrase) || phrase.role === "except")?.role !== "except";
  const resumes = ({ role }: Phrase, index: number): boolean => {
    const [next, afterNext] = sentence.slice(index + 1, index + 3);
    const goesOn = next?.role === "relative" || (mayDateResume && isDate(next?.role === "not" ? afterNext : next));
    return role === "only" || (role === "comma" && goesOn);
  };
  const parts = splitBefore(sentence, (phrase, index) => phrase.role === "except" || resumes(phrase, index));
  const isExclusion = (part: readonly Phrase[]): boolean => part[0]?.role === "except";
  return { wanted: parts.filter((part) => !isExclusion(part)).flat(), exclusions: parts.filter(isExclusion) };
}

/** Sentences that name places add up. The others, and the exclusions, hold for them all, but not for a later addition. */
function assembleSentences(phrases: readonly Phrase[], reporter: Reporter): Condition {
  const asWanted = (list: readonly Phrase[]): Condition => assembleList(list, { ...reporter, isExclusion: false });
  const additionStarts = findAdditions(phrases, reporter.note);
  const places: Phrase[] = [];
  const demands: Phrase[][] = [];
  const exclusions: Condition[] = [];
  // Each holds the conditions of one addition, and of all that restricts the scope after it.
  const additions: Condition[][] = [];
  const restrictAdditions = (condition: () => Condition): void => {
    for (const addition of additions) addition.push(condition());
  };
  for (const sentence of splitBefore(phrases, (phrase) => phrase.role === "stop" || additionStarts.has(phrase))) {
    const { wanted, exclusions: unwanted } = splitExclusions(sentence);
    if (sentence[0] && additionStarts.has(sentence[0])) additions.push([asWanted(wanted)]);
    else if (hasPlace(wanted) || JOINS.test(wanted[1]?.role ?? "")) places.push(...wanted);
    else {
      demands.push(wanted);
      restrictAdditions(() => asWanted(withoutHomes(wanted)));
    }
    for (const [except, ...rest] of unwanted) {
      const excluded = assembleList(rest, { ...reporter, isExclusion: true });
      if (except && isEveryPage(excluded)) reporter.strand(except);
      exclusions.push(not(excluded));
      restrictAdditions(() => not(excluded));
    }
  }
  const lists = hasPlace(places) ? [places, ...demands.map(withoutHomes)] : [[...demands.flat(), ...places]];
  const alternatives = [[...lists.map(asWanted), ...exclusions], ...additions];
  return joined(
    "any",
    alternatives.map((conditions) => joined("all", conditions)),
  );
}

/** "Only posts. They are in content/news." */
function withoutHomes(phrases: readonly Phrase[]): Phrase[] {
  return phrases.map(({ from, to, ...meaning }) => ({
    ...(meaning.role === "noun" ? { role: "noun" } : meaning),
    from,
    to,
  }));
}

/** "Pages that are flagged" leads up to a condition, and gives none. */
function strandLeadIns(phrases: readonly Phrase[], reporter: Reporter): void {
  let first: Phrase | undefined;
  let last: Phrase | undefined;
  for (const phrase of [...phrases, undefined]) {
    if (phrase?.role === "relative" || phrase?.role === "preposition") [first, last] = [first ?? phrase, phrase];
    else if (phrase?.role === "test" || phrase?.role === "noun") first = undefined;
    else if (first && last && /^(stop|close|except)$/.test(phrase?.role ?? "stop")) {
      reporter.strand({ ...first, to: last.to });
      first = undefined;
    }
  }
}

/** Joins a sentence's phrases into one condition. What stands in brackets is assembled first, and counts as one test. */
export function assemble(phrases: readonly Phrase[], reporter: Reporter): Condition {
  strandLeadIns(phrases, reporter);
  const outer: { open: Phrase; phrases: Phrase[] }[] = [];
  let current: Phrase[] = [];
  for (const phrase of phrases) {
    const enclosing = phrase.role === "close" ? outer.pop() : undefined;
    if (enclosing) {
      const condition = assembleSentences(current, reporter);
      const span = { from: enclosing.open.from, to: phrase.to };
      if (current.length === 0) reporter.strand({ role: "open", ...span });
      current = [
        ...enclosing.phrases,
        isEveryPage(condition) ? { role: "filler", ...span } : { role: "test", condition, isBracketed: true, ...span },
      ];
    } else if (phrase.role === "open" && outer.length < DEEPEST_BRACKETS) {
      outer.push({ open: phrase, phrases: current });
      current = [];
    } else if (phrase.role === "open" || phrase.role === "close") reporter.strand(phrase);
    else current.push(phrase);
  }
  for (const { open } of outer) reporter.strand(open);
  return assembleSentences(current, reporter);
}
