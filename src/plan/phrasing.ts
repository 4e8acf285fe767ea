// Conditions and sort keys, said back in plain words.
import { someOf } from "../core/text.ts";
import { isEveryPage } from "./conditions.ts";
import type { Comparison, Condition, Measure, PageTest, PathTest, SortKey } from "./plan.ts";

const DATES = { created: "created", lastUpdated: "last updated", latest: "last updated, or else created," } as const;
const WHEN: Readonly<Record<Comparison, string>> = {
  "<": "before",
  "<=": "on or before",
  "=": "on",
  ">=": "on or after",
  ">": "after",
};
const HOW_MUCH: Readonly<Record<Comparison | "contains", string>> = {
  "<": "below ",
  "<=": "at most ",
  "=": "",
  ">=": "at least ",
  ">": "above ",
  contains: "containing ",
};
const MEASURES: Readonly<Record<Measure, readonly [rising: string, falling: string]>> = {
  age: ["oldest first", "newest first"],
  created: ["by created date, oldest first", "by created date, newest first"],
  lastUpdated: ["by last update, oldest first", "by last update, newest first"],
  path: ["by path, A to Z", "by path, Z to A"],
  folder: ["by folder, A to Z", "by folder, Z to A"],
  title: ["by title, A to Z", "by title, Z to A"],
  length: ["shortest first", "longest first"],
  quality: ["lowest quality score first", "highest quality score first"],
  relevance: ["least relevant to the intent first", "most relevant to the intent first"],
  priority: ["lowest priority first", "highest priority first"],
};
const MAX_ALTERNATIVES = 20;

function sayTest(test: PathTest | PageTest): string {
  switch (test.kind) {
    case "path":
      return `${/\.(mdx?|markdown)$/i.test(test.path) ? "at" : "in"} ${test.path}`;
    case "glob":
      return `matching ${test.glob}`;
    case "extension":
      return `ending in ${test.extension}`;
    case "changed":
      return `changed since the git ref ${test.ref}`;
    case "category":
      return `in the category "${test.name}"${test.index ? ` (${test.index})` : ""}`;
    case "tag":
      return `tagged "${test.tag}"`;
    case "text":
      return `containing the text "${test.text}"`;
    case "title":
      return `with "${test.text}" in the title`;
    case "archived":
      return "archived";
    case "has":
      return `with a value for ${test.key}`;
    case "field":
      return `with ${test.key} ${HOW_MUCH[test.is] || "set to "}"${test.value}"`;
    case "fieldDate":
      return `with ${test.key} ${WHEN[test.is]} ${test.day}`;
    case "dated":
      return `with a ${DATES[test.field]} date`;
    case "date":
      return `${DATES[test.field]} ${WHEN[test.is]} ${test.day}`;
    case "scored":
      return "with a quality score";
    case "quality":
      return `with a quality score ${HOW_MUCH[test.is] || "of "}${test.score}`;
  }
}

function bracketed(condition: Condition): string {
  return condition.kind === "all" || condition.kind === "any"
    ? `(${sayCondition(condition)})`
    : sayCondition(condition);
}

/** Words that can follow "pages". */
export function sayCondition(condition: Condition): string {
  if (condition.kind === "not") return `not ${bracketed(condition.of)}`.replace(/^not with /, "without ");
  if (!("of" in condition)) return sayTest(condition);
  const parts = condition.of.map(bracketed);
  if (condition.kind === "all") return parts.join(" and ");
  return parts.length > MAX_ALTERNATIVES ? `one of: ${someOf(parts, MAX_ALTERNATIVES)}` : parts.join(" or ");
}

export function sayScope(scope: Condition): string {
  return isEveryPage(scope) ? "every page" : `pages ${sayCondition(scope)}`;
}

export function sayKey(key: SortKey): string {
  if (key.by === "match") return `${sayScope(key.condition)} ${key.last ? "last" : "first"}`;
  if (key.by === "field") return `by ${key.key}, ${key.descending ? "descending" : "ascending"}`;
  return MEASURES[key.by][key.descending ? 1 : 0];
}
