import { joined, not } from "../conditions.ts";
import { type Cursor, wordSet } from "../grammar/cursor.ts";
import { COMPARISONS, numberIn } from "../grammar/numbers.ts";
import { quoted } from "../grammar/reading.ts";
import type { Lookup } from "../lookup/lookup.ts";
import type { Comparison, Condition } from "../plan.ts";
import { DEFAULT_THRESHOLD } from "../scan/quality.ts";
import { readBounds } from "./dates.ts";
import { fault, type Meaning, type Rule, test } from "./phrase.ts";
import { readValues } from "./values.ts";
import { isEveryday, NOUNS } from "./vocabulary.ts";

const FRONT_MATTER = ["in? the|their|its? frontmatter|front-matter|metadata", "in? the|their|its? front matter"];
const KEY_NOUN = "field|key|property|attribute|flag|value";
const EQUALS = ["is|are|=|:|equals", "is|are? set|equal to"];
const DIFFERS = ["!=", "is|are not set|equal? to?", "does not equal", "not set|equal to", "is anything but|except"];
const USUAL_KEYS = wordSet("title description summary author authors tags category categories slug keywords owner");

function isTrue(key: string): Condition {
  return { kind: "field", key, is: "=", value: "true" };
}

/** A site keeps drafts by a key, or in a folder. */
function state(flag: Condition, folderNames: readonly string[], { paths }: Lookup): Condition {
  const folders = folderNames.flatMap(paths.endingIn).map((path): Condition => ({ kind: "path", path }));
  return joined("any", [flag, ...folders]);
}

const flags: Rule = (cursor, { lookup }) => {
  const [, denial, name = ""] = /^(non-?|un-?|not-)?(drafts?|archived|published)$/.exec(cursor.word()) ?? [];
  if (!name || /^(is|[:=]|!=|set|field|flag)$/.test(cursor.word(1))) return null;
  cursor.at++;
  const draft = state(isTrue("draft"), ["drafts", "draft"], lookup);
  const unpublished = joined("any", [draft, { kind: "field", key: "published", is: "=", value: "false" }]);
  const archived = state({ kind: "archived" }, ["archived"], lookup);
  const condition = name === "archived" ? archived : name === "published" ? not(unpublished) : draft;
  return { role: "test", condition: denial ? not(condition) : condition, isNoun: name === "drafts" };
};

const quality: Rule = (cursor) => {
  const gate = (is: Comparison): Condition => ({ kind: "quality", is, score: DEFAULT_THRESHOLD });
  const named = cursor.choose<Condition>([
    [
      not({ kind: "scored" }),
      "unscored|unrated|no_quality",
      "no|without|missing a|any? quality|score score|scores|metadata|rating?",
    ],
    [
      gate("<"),
      "low-quality|low-scoring",
      "low|poor quality",
      "fail|fails|failing|failed the? quality gate|check|scan?",
    ],
    [gate(">="), "high-quality", "high|good quality", "pass|passes|passing|passed the? quality gate|check|scan?"],
  ]);
  if (named) return test(named);
  if (!cursor.take("quality score|scores|rating?", "score|scores|scored|scoring|rated")) return null;
  const isBare = cursor.sees("and|or|in|that|,|.|)|pages|files") || cursor.done;
  if (isBare) return cursor.word(-1) === "quality" ? null : test({ kind: "scored" });
  cursor.take("is|of|that?");
  const isRange = cursor.take("between");
  const is = isRange ? ">=" : cursor.choose(COMPARISONS);
  if (!is) cursor.take("=|:");
  const score = takeScore(cursor);
  const upper = isRange && cursor.take("and") ? takeScore(cursor) : null;
  if (score === null || (isRange && upper === null)) return null;
  if (score < 0 || (upper ?? score) > 1) return fault("Quality is a score from 0 to 1, such as 0.7 or 70%.");
  const open = cursor.choose<Comparison>([
    ["<=", "or less|lower|below|worse"],
    [">=", "or more|higher|above|better"],
  ]);
  const lower: Condition = { kind: "quality", is: is ?? open ?? "=", score };
  return test(upper === null ? lower : joined("all", [lower, { kind: "quality", is: "<=", score: upper }]));
};

function takeScore(cursor: Cursor): number | null {
  const score = numberIn(cursor.word());
  if (score !== null) cursor.at++;
  return score;
}

function takeKey(cursor: Cursor): string | null {
  const token = cursor.peek();
  const isIntroduced = /^(where|whose|with)$/.test(cursor.word(-1)) && !NOUNS.has(cursor.word());
  if (!token || token.kind === "mark" || (isEveryday(token) && !isIntroduced && cursor.word(1) !== "=")) return null;
  if (!/^[\p{L}_][\p{L}\p{N}_. -]{0,80}$/u.test(token.text)) return null;
  cursor.at++;
  cursor.take(KEY_NOUN);
  return token.text;
}

/** Reads what follows a key. It reads pages only once the words have the shape of a condition. */
function readPredicate(cursor: Cursor, key: string, lookup: Lookup): Meaning | null {
  const has: Condition = { kind: "has", key };
  const presence = cursor.choose<Condition>([
    [not(has), "is|are missing|empty|blank|absent|unset|null", "is|are not set|present|defined", "does not exist"],
    [has, "is|are set|present|defined", "exists", "is|are not empty|blank|null"],
  ]);
  if (presence && cursor.word() !== "to") return test(presence);
  if (presence) cursor.at -= cursor.word(-2) === "not" ? 3 : 2;
  const bounds = cursor.attempt(() =>
    cursor.take("is|was? before|after|since") ? readDateAgain(cursor, lookup) : null,
  );
  if (bounds)
    return test(
      joined(
        "all",
        bounds.map(([is, day]) => ({ kind: "fieldDate", key, is, day })),
      ),
    );
  const comparison = cursor.attempt(
    () => (cursor.take("is|are") && cursor.choose(COMPARISONS)) || cursor.choose(COMPARISONS),
  );
  const operator = comparison
    ? { is: comparison, denied: false }
    : cursor.choose<{ is: Comparison | "contains"; denied: boolean }>([
        [{ is: "=", denied: false }, ...EQUALS],
        [{ is: "=", denied: true }, ...DIFFERS],
        [{ is: "contains", denied: false }, "contains|includes|containing|mentions"],
        [{ is: "contains", denied: true }, "does not contain|include|mention"],
      ]);
  if (!operator || (comparison && numberIn(cursor.word()) === null)) return null;
  const values = readValues(cursor, {
    lookup,
    conditionFor: (value) => ({ kind: "field", key, is: operator.is, value }),
    missing: `No page has this value for ${quoted(key)}.`,
    alwaysEither: operator.is === "=",
  });
  return values?.role === "test" && operator.denied ? test(not(values.condition)) : values;
}

function readDateAgain(cursor: Cursor, lookup: Lookup): ReturnType<typeof readBounds> {
  cursor.at--;
  return readBounds(cursor, lookup);
}

/** "Where draft is true", `ms.topic: reference`, "weight > 10". */
const field: Rule = (cursor, { lookup }) => {
  const key = takeKey(cursor);
  const meaning = key === null ? null : readPredicate(cursor, key, lookup);
  if (key === null || !meaning) return null;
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
  const lacks = cursor.take("with|have|has|having no", "without|missing|lacking|lack|lacks|no");
  if (!lacks && !cursor.take("with|have|has|having")) return null;
  const key = takeKnownKey(cursor, lookup);
  const isValued = cursor.sees(...EQUALS, ...DIFFERS) || cursor.attempt(() => cursor.choose(COMPARISONS)) !== null;
  if (key === null || isValued) return null;
  const next = cursor.peek();
  if (next && !isEveryday(next) && !cursor.sees("set")) return lacks ? null : readBareValue(cursor, key, lookup);
  const keys = [key];
  let joiner = "and";
  for (let more: string | null = key; more !== null; ) {
    const word = cursor.word();
    more = cursor.attempt(() => (cursor.take("and|or|,") ? takeKnownKey(cursor, lookup) : null));
    if (more !== null) [joiner] = [word, keys.push(more)];
  }
  cursor.take("set");
  const tests = keys.map((name): Condition => ({ kind: "has", key: name }));
  return test(joined(joiner === "or" ? "any" : "all", lacks ? tests.map(not) : tests));
};

function readBareValue(cursor: Cursor, key: string, lookup: Lookup): Meaning | null {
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

/** "Deprecated pages", where pages say `deprecated: true`. */
export const ownFlag: Rule = (cursor, { lookup }) => {
  const key = cursor.peek()?.kind === "word" ? takeKey(cursor) : null;
  const flag = key === null ? undefined : [key, `is_${key}`].map(isTrue).find(lookup.somePageMeets);
  return flag ? test(flag) : null;
};

const frontMatterWords: Rule = (cursor) => (cursor.take(...FRONT_MATTER) ? { role: "filler" } : null);

export const STATE_RULES: readonly Rule[] = [flags, quality];
export const FIELD_RULES: readonly Rule[] = [frontMatterWords, quotedField, field, presence, byAuthor];
