import type { Cursor } from "../../../grammar/cursor.ts";
import { joined } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { doubt, type Meaning, test } from "./phrase.ts";
import { endsName, FOLDER_NOUNS, isEveryday } from "./vocabulary.ts";

export interface Values {
  readonly lookup: Lookup;
  readonly conditionFor: (value: string) => Condition | null;
  /** What to say of a bare value that no page has. */
  readonly missing: string;
  /** A field has one value, so "a and b" asks for either. */
  readonly alwaysEither?: boolean;
}

const NAMES_THE_VALUE = /^(text|phrase|string|tag|tags|should|must|please)$/;
const BEGINS_ANOTHER_CONDITION = /^(is|are|equals|contains|category|categories|[:=<>].?|!=)$/;

/** Quoted text, or the words up to the next that the grammar has a use for. */
function takeValue(cursor: Cursor): { value: string; isQuoted: boolean } | null {
  const first = cursor.peek();
  if (!first || first.kind === "mark" || first.text === "") return null;
  const isQuoted = first.kind === "quoted";
  let length = 1;
  while (!isQuoted && !endsName(cursor.peek(length)) && !NAMES_THE_VALUE.test(cursor.word(length))) length++;
  const value = cursor.name(length);
  cursor.at += length;
  return { value, isQuoted };
}

/** Bare words that no page has are more likely a description, as in "contain outdated advice". */
function takeCondition(cursor: Cursor, { lookup, conditionFor }: Values): Condition | "missing" | null {
  const taken = takeValue(cursor);
  if (!taken) return null;
  const condition = conditionFor(taken.value);
  const isLiteral = taken.isQuoted || /^(true|false|yes|no|[\d.%]+)$/i.test(taken.value);
  return condition && (isLiteral || lookup.somePageMeets(condition)) ? condition : "missing";
}

function takeAnother(cursor: Cursor, values: Values): { joiner: string; condition: Condition } | null {
  if (!cursor.take(",? and|or|and/or|nor|&", ",")) return null;
  const joiner = cursor.word(-1);
  const next = cursor.peek();
  const isBare = next?.kind === "word";
  if (!next || (isBare && (endsName(next) || isEveryday(next) || /^(drafts|archived|unscored)$/.test(next.word))))
    return null;
  if (/[\\/]/.test(next.text) && values.lookup.paths.find(next.text).length > 0) return null;
  const condition = takeCondition(cursor, values);
  const runsOn = BEGINS_ANOTHER_CONDITION.test(cursor.word()) || FOLDER_NOUNS.has(cursor.word());
  return condition === null || condition === "missing" || runsOn ? null : { joiner, condition };
}

/** "A", "A or B", "A, B and C". */
export function readValues(cursor: Cursor, values: Values): Meaning | null {
  cursor.take("either|both", "any|one of");
  const first = takeCondition(cursor, values);
  if (first === null || first === "missing") return first && doubt(values.missing);
  const others = cursor.repeat(() => takeAnother(cursor, values));
  const conditions = [first, ...others.map(({ condition }) => condition)];
  const kindOf = (joiner: string): string => (/^(and|&)$/.test(joiner) && !values.alwaysEither ? "all" : "any");
  const joiners = new Set(others.flatMap(({ joiner }) => (joiner === "," ? [] : kindOf(joiner))));
  if (joiners.size > 1) return doubt('It mixes "and" with "or". Use brackets: (tagged a or b) and tagged c.');
  return test(joined(joiners.has("all") ? "all" : "any", conditions));
}
