// Drafts, archived pages and quality scores.

import type { Cursor } from "../../../grammar/cursor.ts";
import { COMPARISONS, numberIn } from "../../../grammar/numbers.ts";
import { joined, not } from "../../conditions.ts";
import type { Comparison, Condition } from "../../plan.ts";
import { DEFAULT_THRESHOLD } from "../../quality.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { fault, type Rule, test } from "./phrase.ts";
import { isEveryday, LACKING, NOUNS } from "./vocabulary.ts";

function isTrue(key: string): Condition {
  return { kind: "field", key, is: "=", value: "true" };
}

/** A site keeps drafts by a key, or in a folder. */
function state(flag: Condition, folderNames: readonly string[], { paths }: Lookup): Condition {
  const folders = folderNames.flatMap(paths.endingIn).map((path): Condition => ({ kind: "path", path }));
  return joined("any", [flag, ...folders]);
}

const flags: Rule = (cursor, { lookup }) => {
  const isLive = cursor.word() === "live" && (NOUNS.has(cursor.word(1)) || /^(is|are|not)$/.test(cursor.word(-1)));
  const word = isLive ? "published" : cursor.word();
  const [, denial, name = ""] = /^(non-?|un-?|not-)?(drafts?|archived|published)$/.exec(word) ?? [];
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
    [not({ kind: "scored" }), "unscored|unrated|no_quality", `${LACKING} quality|score score|scores|metadata|rating?`],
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

/** "Deprecated pages", where pages say `deprecated: true` or `status: deprecated`. */
export const ownFlag: Rule = (cursor, { lookup }) => {
  const token = cursor.peek();
  if (token?.kind !== "word" || isEveryday(token)) return null;
  const status: Condition = { kind: "field", key: "status", is: "=", value: token.text };
  const flag = [...[token.text, `is_${token.text}`].filter(lookup.hasKey).map(isTrue), status].find(
    lookup.somePageMeets,
  );
  cursor.at++;
  return flag ? test(flag) : null;
};

export const STATE_RULES: readonly Rule[] = [flags, quality];
