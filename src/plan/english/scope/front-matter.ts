import { type Cursor, type Meanings, wordSet } from "../../../grammar/cursor.ts";
import { COMPARISONS, numberIn } from "../../../grammar/numbers.ts";
import { quoted } from "../../../grammar/reading.ts";
import { joined, not } from "../../conditions.ts";
import type { Comparison, Condition } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { readBounds } from "./dates.ts";
import { type Meaning, type Rule, test } from "./phrase.ts";
import { readValues } from "./values.ts";
import { isEveryday, LACKING, NOUNS } from "./vocabulary.ts";

const FRONT_MATTER = ["in? the|their|its? frontmatter|front-matter|metadata", "in? the|their|its? front matter"];
const KEY_NOUN = "field|key|property|attribute|flag|value";
const EQUALS = ["is|are|=|:|equals", "is|are? set|equal to"];
const DIFFERS = ["!=", "is|are not set|equal? to?", "does not equal", "not set|equal to", "is anything but|except"];
const USUAL_KEYS = wordSet("title description summary author authors tags category categories slug keywords owner");
const LACKS_EITHER = '"without … or" was read as lacking any one. For pages that lack all, say "with no … or".';

function takeKey(cursor: Cursor): string | null {
  const token = cursor.peek();
  const isIntroduced = /^(where|whose|with)$/.test(cursor.word(-1)) && !NOUNS.has(cursor.word());
  if (!token || token.kind === "mark" || (isEveryday(token) && !isIntroduced && cursor.word(1) !== "=")) return null;
  if (!/^[\p{L}_][\p{L}\p{N}_. -]{0,80}$/u.test(token.text)) return null;
  cursor.at++;
  cursor.take(KEY_NOUN);
  return token.text;
}

const OPERATORS: Meanings<{ is: Comparison | "contains"; denied: boolean }> = [
  [{ is: "=", denied: false }, ...EQUALS],
  [{ is: "=", denied: true }, ...DIFFERS],
  [{ is: "contains", denied: false }, "contains|includes|containing|mentions"],
  [{ is: "contains", denied: true }, "does not contain|include|mention"],
];

/** What may follow a key. */
type Predicate = (cursor: Cursor, key: string, lookup: Lookup) => Meaning | null;

const isPresent: Predicate = (cursor, key) => {
  const has: Condition = { kind: "has", key };
  const presence = cursor.choose<Condition>([
    [not(has), "is|are missing|empty|blank|absent|unset|null", "is|are not set|present|defined", "does not exist"],
    [has, "is|are set|present|defined", "exists", "is|are not empty|blank|null"],
  ]);
  return presence && cursor.word() !== "to" ? test(presence) : null;
};

const isDated: Predicate = (cursor, key, lookup) => {
  cursor.take("is|was");
  const bounds = cursor.sees("before|after|since|between", "older|newer than") ? readBounds(cursor, lookup) : null;
  const limits = bounds?.map(([is, day]): Condition => ({ kind: "fieldDate", key, is, day }));
  return limits ? test(joined("all", limits)) : null;
};

const isCompared: Predicate = (cursor, key) => {
  cursor.take("is|are");
  const is = cursor.choose(COMPARISONS);
  const value = cursor.word();
  cursor.at++;
  return is && numberIn(value) !== null ? test({ kind: "field", key, is, value }) : null;
};

const hasValue: Predicate = (cursor, key, lookup) => {
  const operator = cursor.choose(OPERATORS);
  if (!operator) return null;
  const values = readValues(cursor, {
    lookup,
    conditionFor: (value) => ({ kind: "field", key, is: operator.is, value }),
    missing: `No page has this value for ${quoted(key)}.`,
    alwaysEither: operator.is === "=",
  });
  return values?.role === "test" && operator.denied ? test(not(values.condition)) : values;
};

/** "Where draft is true", `ms.topic: reference`, "weight > 10". */
const field: Rule = (cursor, { lookup }) => {
  const key = takeKey(cursor);
  if (key === null) return null;
  const meaning = cursor.first([isPresent, isDated, isCompared, hasValue], (predicate) =>
    predicate(cursor, key, lookup),
  );
  if (!meaning) return null;
  if (lookup.hasKey(key)) return meaning;
  const isSurelyKey = meaning.role === "test" && (/^(true|false)$/.test(cursor.word(-1)) || USUAL_KEYS.has(key));
  return isSurelyKey ? test(meaning.condition, `No page has the front-matter key ${quoted(key)}.`) : null;
};

/** `draft: true`, as one quotation. */
const quotedField: Rule = (cursor, { lookup }) => {
  const isQuoted = cursor.peek()?.kind === "quoted";
  const [, key, value] = (isQuoted && /^([\w.-]+) ?[:=] ?["']?([^"']+)["']?$/.exec(cursor.name(1))) || [];
  if (!key || !value || !lookup.hasKey(key)) return null;
  cursor.at++;
  return test({ kind: "field", key, is: "=", value: value.trim() });
};

function takeKnownKey(cursor: Cursor, lookup: Lookup): string | null {
  cursor.take("a|an|any|the");
  const key = takeKey(cursor);
  if (key === null) return null;
  const isNamedAsKey = KEY_NOUN.split("|").includes(cursor.word(-1));
  return isNamedAsKey || USUAL_KEYS.has(key.toLowerCase()) || lookup.hasKey(key) ? key : null;
}

/** "With no description", "missing a title or a summary", "with layout post". */
const presence: Rule = (cursor, { lookup }) => {
  const from = cursor.at;
  const lacks = cursor.take(LACKING);
  const lacking = cursor.typed(from);
  if (!lacks && !cursor.take("with|have|has|having")) return null;
  const key = takeKnownKey(cursor, lookup);
  const isValued = cursor.sees(...EQUALS, ...DIFFERS) || cursor.attempt(() => cursor.choose(COMPARISONS)) !== null;
  // "No archived pages" is about pages, and not about the key.
  if (key === null || isValued || NOUNS.has(cursor.word())) return null;
  const next = cursor.peek();
  if (next && !isEveryday(next) && !cursor.sees("set")) return lacks ? null : readBareValue(cursor, key, lookup);
  const others = cursor.repeat(() => {
    const joiner = cursor.word();
    const other = cursor.take("and|or|,") ? takeKnownKey(cursor, lookup) : null;
    return other === null || cursor.sees(...EQUALS) ? null : { joiner, other };
  });
  const keys = [key, ...others.map(({ other }) => other)];
  cursor.take("set");
  const tests = keys.map((name): Condition => ({ kind: "has", key: name }));
  // "With no title or author" has neither, and "missing a title or author" lacks one. "Without" is said for both.
  const isEither = others.at(-1)?.joiner === "or" && !/\bno\b/i.test(lacking);
  const note = isEither && /without/i.test(lacking) ? LACKS_EITHER : undefined;
  return test(joined(isEither ? "any" : "all", lacks ? tests.map(not) : tests), note);
};

function readBareValue(cursor: Cursor, key: string, lookup: Lookup): Meaning | null {
  if (/^(tags?|category|categories)$/i.test(key)) return null;
  const conditionFor = (value: string): Condition => ({ kind: "field", key, is: "=", value });
  const values = readValues(cursor, { lookup, conditionFor, missing: "", alwaysEither: true });
  return values?.role === "test" ? values : null;
}

const byAuthor: Rule = (cursor, { lookup }) => {
  if (!cursor.take("written|authored|created? by the? author?")) return null;
  const keys = ["author", "authors", "ms.author"].filter(lookup.hasKey);
  const conditionFor = (value: string): Condition =>
    joined(
      "any",
      keys.map((key) => ({ kind: "field", key, is: "contains", value })),
    );
  return keys.length > 0 ? readValues(cursor, { lookup, conditionFor, missing: "No page has this author." }) : null;
};

const frontMatterWords: Rule = (cursor) => (cursor.take(...FRONT_MATTER) ? { role: "filler" } : null);

export const FIELD_RULES: readonly Rule[] = [frontMatterWords, quotedField, field, presence, byAuthor];
