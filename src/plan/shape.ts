// A stored plan is text that anyone can edit. These checks stand in for zod, which is too slow to load on every run.
import { isSafePath } from "../base/files.ts";
import { LIMITS } from "../base/limits.ts";
import { isRecord } from "../content/values.ts";
import type { Condition, Inputs, Plan, Preferences, SortKey } from "./plan.ts";

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const filled: Check = (value) => typeof value === "string" && value !== "" && value.length <= LIMITS.inputCharacters;
const flag: Check = (value) => typeof value === "boolean";
const positive: Check = (value) => Number.isSafeInteger(value) && Number(value) > 0;
const path: Check = (value) => typeof value === "string" && isSafePath(value);
const day: Check = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

function among(...values: readonly unknown[]): Check {
  return (value) => values.includes(value);
}

function either(...checks: readonly Check[]): Check {
  return (value) => checks.some((check) => check(value));
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function having(fields: Readonly<Record<string, Check>>): Check {
  return (value) => isRecord(value) && Object.entries(fields).every(([key, check]) => check(value[key]));
}

function someOf(fields: Readonly<Record<string, Check>>): Check {
  return (value) =>
    isRecord(value) && Object.keys(value).every((key) => Object.hasOwn(fields, key) && fields[key]?.(value[key]));
}

const comparison = among("<", "<=", "=", ">=", ">");
const dateField = among("created", "lastUpdated");

const TESTS: Readonly<Record<Exclude<Condition["kind"], "all" | "any" | "not">, Check>> = {
  path: having({ path: filled }),
  glob: having({ glob: filled }),
  extension: having({ extension: filled }),
  changed: having({ ref: filled }),
  category: having({ name: text, index: either(path, among(null)) }),
  tag: having({ tag: text }),
  text: having({ text: filled }),
  title: having({ text: filled }),
  archived: isRecord,
  has: having({ key: filled }),
  field: having({ key: filled, is: either(comparison, among("contains")), value: text }),
  fieldDate: having({ key: filled, is: comparison, day }),
  dated: having({ field: dateField }),
  date: having({ field: either(dateField, among("latest")), is: comparison, day }),
  scored: isRecord,
  quality: having({ is: comparison, score: Number.isFinite }),
};

function isCondition(value: unknown, depth: number): boolean {
  if (!isRecord(value) || depth > LIMITS.nesting) return false;
  const inner: Check = (part) => isCondition(part, depth + 1);
  if (value.kind === "not") return inner(value.of);
  if (value.kind === "all" || value.kind === "any") return listOf(inner)(value.of);
  return Object.entries(TESTS).some(([kind, check]) => kind === value.kind && check(value));
}

const condition: Check = (value) => isCondition(value, 0);

const MEASURES = [
  "created",
  "lastUpdated",
  "age",
  "path",
  "folder",
  "title",
  "length",
  "quality",
  "relevance",
  "priority",
];

const PREFERENCES: Readonly<Record<keyof Preferences, Check>> = {
  issuesPerRun: either(positive, among(null)),
  issuesPerPr: positive,
  grouping: among("none", "folder", "category"),
  issueTemplate: either(path, among(null)),
  prTemplate: either(path, among(null)),
  draft: flag,
  assignees: listOf(filled),
  reviewers: listOf(filled),
  reportOnly: flag,
};

const INPUTS: Readonly<Record<keyof Inputs, Check>> = {
  intent: text,
  scope: text,
  priority: text,
  issuePreferences: text,
  prPreferences: text,
};

const PLAN: Readonly<Record<keyof Plan, Check>> = {
  ...PREFERENCES,
  inputs: having(INPUTS),
  task: either(
    having({ kind: among("check"), check: having({ kind: text }) }),
    having({ kind: among("model"), onlyWhere: either(text, among(undefined)) }),
    having({ kind: among("imported") }),
  ),
  scope: condition,
  order: listOf(
    either(
      having({ by: among(...MEASURES), descending: flag }),
      having({ by: among("field" satisfies SortKey["by"]), key: filled, descending: flag }),
      having({ by: among("match" satisfies SortKey["by"]), condition, last: flag }),
    ),
  ),
  stated: having({ issuePreferences: someOf(PREFERENCES), prPreferences: someOf(PREFERENCES) }),
  guidance: listOf(text),
  reworded: someOf(INPUTS),
};

export function isPlan(value: unknown): value is Plan {
  return having(PLAN)(value);
}
