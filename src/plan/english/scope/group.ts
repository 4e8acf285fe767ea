// A group is one kind of page, such as "MDX files in docs or blog that are not archived". A scope lists groups.
import { isPlace, isWithin, joined, not, OPPOSITE, testsIn } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import type { Phrase } from "./phrase.ts";

type Joiner = "and" | "or" | "comma" | "stop" | "touching" | "none";

const NOT_BEFORE_OR = 'The "not" was read as ending at "or". To deny both, say "neither … nor".';
const COMMA_EXCLUDES = "What follows the comma was read as left out too. To end an exclusion, put it in brackets.";

interface Term {
  readonly condition: Condition;
  readonly denied: boolean;
  /** What stands between it and the term before. */
  readonly joiner: Joiner;
  readonly followsNoun: boolean;
}

export interface Assembly {
  readonly isExclusion: boolean;
  /** Reports a word that was left with nothing to apply to. */
  strand(phrase: Phrase): void;
  note(text: string): void;
}

/** Things of one family are listed as alternatives: no page is both in `docs` and in `blog`. */
export function familyOf(condition: Condition): string {
  const kinds = new Set(testsIn(condition).map(({ kind }) => kind));
  if (isPlace(condition)) return kinds.has("category") ? "category" : "folder";
  if (condition.kind === "extension") return "extension";
  const isFlag = testsIn(condition).some(
    (test) => test.kind === "archived" || (test.kind === "field" && test.value === "true"),
  );
  return isFlag && condition.kind !== "not" ? "flag" : "other";
}

function termsOf(phrases: readonly Phrase[], assembly: Assembly): Term[] {
  const terms: Term[] = [];
  let joiner: Joiner = "none";
  let denial: Phrase | null = null;
  let followsNoun = false;
  for (const [index, phrase] of phrases.entries()) {
    const isDeniedFolder = phrase.role === "noun" && denial !== null && index === phrases.length - 1;
    const condition = phrase.role === "test" ? phrase.condition : isDeniedFolder ? phrase.folder : undefined;
    if (condition) {
      const previous = phrases[index - 1];
      const touches: boolean =
        joiner === "none" && previous?.role === "test" && previous.to === phrase.from && !phrase.isBracketed;
      // Before a bracket, "and" means both and never lists alternatives.
      if (joiner === "and" && phrase.isBracketed) joiner = "none";
      terms.push({ condition, denied: denial !== null, joiner: touches ? "touching" : joiner, followsNoun });
      [joiner, denial] = ["none", null];
    } else if (phrase.role === "not" || phrase.role === "nor") {
      if (denial) assembly.strand(denial);
      denial = phrase;
    } else if (phrase.role === "and" || phrase.role === "or" || phrase.role === "comma" || phrase.role === "stop") {
      if (denial) assembly.strand(denial);
      [joiner, denial] = [phrase.role, null];
    } else if (phrase.role === "only" && terms.length > 0 && joiner !== "or") joiner = "none";
    followsNoun ||= phrase.role === "noun";
  }
  if (denial) assembly.strand(denial);
  return terms;
}

function areNested(a: Condition, b: Condition): boolean {
  return a.kind === "path" && b.kind === "path" && (isWithin(a.path, b.path) || isWithin(b.path, a.path));
}

/** Whether a term adds to the list that the one before it is in, and shares its "not". */
function continuesList(previous: Term, term: Term): boolean {
  const family = familyOf(term.condition);
  if (term.denied || term.joiner === "none" || family !== familyOf(previous.condition)) return false;
  if (term.joiner === "stop" && (previous.denied || areNested(previous.condition, term.condition))) return false;
  if (term.joiner === "touching") return family !== "flag" && family !== "other";
  if (family === "flag") return term.joiner === "or" || (!term.followsNoun && !previous.denied);
  return family !== "other";
}

/** "Not updated since May" speaks of pages that have a date. */
function denied(condition: Condition): Condition {
  if (condition.kind === "date" && condition.is !== "=") return { ...condition, is: OPPOSITE[condition.is] };
  const isPeriod = condition.kind === "all" && condition.of.every(({ kind }) => kind === "date");
  return isPeriod ? joined("any", condition.of.map(denied)) : not(condition);
}

function withListsJoined(terms: readonly Term[]): Term[] {
  const lists: Term[] = [];
  for (const term of terms) {
    const last = lists.at(-1);
    if (!last || !continuesList(last, term)) lists.push(term);
    else lists[lists.length - 1] = { ...last, condition: joined("any", [last.condition, term.condition]) };
  }
  return lists;
}

/** "Or" binds more tightly than "and", as it does in "in docs, and draft or archived". */
function isAlternative(terms: readonly Term[], index: number, isExclusion: boolean): boolean {
  const [previous, term] = [terms[index - 1], terms[index]];
  if (!previous || !term) return false;
  if (term.joiner === "or") return true;
  if (isExclusion && !term.followsNoun && !term.denied) return term.joiner === "and" || term.joiner === "comma";
  const listEnd = terms.slice(index).find(({ joiner }) => joiner !== "comma");
  return term.joiner === "comma" && listEnd?.joiner === "or" && !isPlace(previous.condition);
}

export function assembleGroup(phrases: readonly Phrase[], assembly: Assembly): Condition {
  const terms = withListsJoined(termsOf(phrases, assembly));
  const required: Condition[][] = [];
  for (const [index, term] of terms.entries()) {
    const condition = term.denied ? denied(term.condition) : term.condition;
    if (term.joiner === "or" && !term.denied && terms[index - 1]?.denied) assembly.note(NOT_BEFORE_OR);
    if (term.joiner === "comma" && assembly.isExclusion && index > 0 && !term.followsNoun)
      assembly.note(COMMA_EXCLUDES);
    if (isAlternative(terms, index, assembly.isExclusion)) required.at(-1)?.push(condition);
    else required.push([condition]);
  }
  const conditions = required.map((alternatives) => joined("any", alternatives));
  const nouns = phrases.filter((phrase) => phrase.role === "noun");
  const isPlaced = terms.some((term) => !term.denied && isPlace(term.condition) && !isAnywhere(term.condition));
  if (isPlaced) return joined("all", conditions);
  const home = nouns.findLast(({ folder }) => folder && !terms.some(({ condition }) => condition === folder))?.folder;
  for (const { note } of nouns) if (note && !home) assembly.note(note);
  return joined("all", home ? [home, ...conditions] : conditions);
}

function isAnywhere(condition: Condition): boolean {
  return condition.kind === "glob" && condition.glob.startsWith("**/");
}
