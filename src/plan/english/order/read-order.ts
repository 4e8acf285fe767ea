import { Cursor } from "../../../grammar/cursor.ts";
import { type Gap, MAX_GAPS, type Reading, takeIndifference } from "../../../grammar/reading.ts";
import { isEveryPage } from "../../conditions.ts";
import type { Condition, SortKey } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { readScope } from "../scope/read-scope.ts";
import { keyOf, merged, type Ranking, readRanking, seesPosition, takePosition } from "./rankings.ts";

const OLDEST_FIRST: SortKey = { by: "age", descending: false };

const BETWEEN_STEPS = [
  ",|.|and|then|but|next|afterwards|finally|please|with|:|-|–",
  "followed by",
  "after that|those|them",
  "sort|sorted|order|ordered|rank|arrange|process|review|check|audit|handle|put|keep|go|work them|through?",
  "work|working forward|forwards from? there?",
  "do the",
  "fix|tackle",
  "within each group",
  "break|breaking? ties broken? by",
  "as a? tiebreak|tiebreaker|tie-break|tie-breaker",
];
const THE_REST = [
  "all? the? rest|others|remainder",
  "all? the? remaining|other pages|files|ones|rules|posts?",
  "everything else",
];
const OPENERS = [
  "start|begin|starting|beginning with|from|in",
  "prioritise|prioritize|prefer|favour|favor",
  "focus on",
  "give? priority|preference to",
  "first",
];
const CLOSERS = ["end|finish|ending|finishing with", "deprioritise|deprioritize"];
const LAST_UPDATED_FIRST = 'The oldest update was put first. For the newest, say "most recently updated first".';

interface Group {
  readonly condition: Condition;
  readonly last: boolean;
}

interface Steps {
  readonly rankings: Ranking[];
  readonly groups: Group[];
  readonly gaps: Gap[];
  readonly notes: string[];
  /** "The rest" has been placed, so what is named next comes after it. */
  restIsPlaced: boolean;
}

/** The tokens up to a position, or to the end of the step. A comma ends it only if no position is still to come. */
function takeGroupWords(cursor: Cursor, lookup: Lookup): Cursor {
  const from = cursor.at;
  let comma: number | null = null;
  // "Docs before blog" is an order, and "posts before 2020" a scope.
  const isBeforePlace = (): boolean =>
    cursor.word() === "before" && lookup.paths.find(cursor.word(cursor.word(1) === "the" ? 2 : 1)).length > 0;
  const ends = (): boolean =>
    cursor.sees(".|then", "followed by", "before the? rest|others|everything|anything") ||
    (isBeforePlace() && !/^\d/.test(cursor.word(1)));
  for (; !cursor.done && !ends() && !seesPosition(cursor); cursor.at++) {
    if (cursor.word() === "," && startsRanking(cursor)) comma ??= cursor.at;
  }
  cursor.at = Math.max(comma ?? cursor.at, from + 1);
  const words = cursor.tokens.slice(from, cursor.at);
  const end = words.findLastIndex(({ word }) => !/^(,|and|go|goes|come|comes|should|for|until)$/.test(word));
  return new Cursor(cursor.sentence, words.slice(0, end + 1));
}

function startsRanking(cursor: Cursor): boolean {
  const rest = new Cursor(cursor.sentence, cursor.tokens.slice(cursor.at + 1, cursor.at + 12));
  return readRanking(rest, null) !== null;
}

function readGroup(cursor: Cursor, lookup: Lookup, steps: Steps, opened: "first" | "last" | null): void {
  const from = cursor.at;
  const { value, gaps, notes } = readScope(takeGroupWords(cursor, lookup), { lookup, reach: "pages" });
  const isAhead = cursor.take("before the? rest|others|everything|anything else?", "before");
  const position = takePosition(cursor) ?? opened ?? (isAhead ? "first" : null);
  steps.gaps.push(...(gaps.length === 0 && isEveryPage(value) ? [{ words: cursor.typed(from) }] : gaps));
  steps.notes.push(...notes);
  const followsRest = steps.restIsPlaced || steps.rankings.length > 0 || steps.groups.some(({ last }) => last);
  const last = position ? position === "last" : followsRest;
  steps.groups.push({ condition: value, last });
}

function addRanking(ranking: Ranking, { rankings }: Steps, continues: boolean): void {
  const previous = continues ? rankings.at(-1) : undefined;
  const both = previous && merged(previous, ranking);
  rankings.splice(both ? -1 : rankings.length, 1, both ?? ranking);
}

function readStep(cursor: Cursor, lookup: Lookup, steps: Steps): void {
  let continues = true;
  for (let from = cursor.at; cursor.take(...BETWEEN_STEPS) || takeIndifference(cursor); from = cursor.at) {
    continues &&= !/then|followed|after|tie/i.test(cursor.typed(from));
  }
  if (cursor.take(...THE_REST)) {
    steps.restIsPlaced = true;
    cursor.take("last|after|afterwards");
    return;
  }
  if (cursor.done) return;
  const opened = cursor.choose<"first" | "last">([
    ["first", ...OPENERS],
    ["last", ...CLOSERS],
  ]);
  if (cursor.tokens.slice(cursor.at).some(({ word }) => word === "last")) cursor.take("leave|save");
  if (cursor.sees("last updated|modified|changed|edited first")) steps.notes.push(LAST_UPDATED_FIRST);
  // "Draft first" is about drafts, and "by weight" about a key.
  const ranking =
    cursor.attempt(() => readRanking(cursor, null)) ?? cursor.attempt(() => readKeyRanking(cursor, lookup));
  if (ranking) addRanking({ ...ranking, isFlipped: ranking.isFlipped || opened === "last" }, steps, continues);
  else if (!cursor.done) readGroup(cursor, lookup, steps, opened);
  else steps.gaps.push({ words: cursor.typed(0) });
}

function readKeyRanking(cursor: Cursor, lookup: Lookup): Ranking | null {
  const isSorting = cursor.sees("by|on");
  if (!isSorting && lookup.paths.find(cursor.name(1)).length > 0) return null;
  const ranking = readRanking(cursor, lookup);
  return ranking && (isSorting || ranking.direction || !/^(first|last)$/.test(cursor.word(-1))) ? ranking : null;
}

/** Pages that are named go first or last whatever else is said. The other keys follow, in the order given. */
export function readOrder(cursor: Cursor, lookup: Lookup): Reading<SortKey[]> {
  const steps: Steps = { rankings: [], groups: [], gaps: [], notes: [], restIsPlaced: false };
  while (!cursor.done && steps.gaps.length < MAX_GAPS) readStep(cursor, lookup, steps);
  const groups = [...steps.groups.filter(({ last }) => !last), ...steps.groups.filter(({ last }) => last).reverse()];
  const keys = steps.rankings.length > 0 ? steps.rankings.map(keyOf) : [OLDEST_FIRST];
  return {
    value: [...groups.map((group): SortKey => ({ by: "match", ...group })), ...keys],
    gaps: steps.gaps,
    notes: steps.notes,
  };
}
