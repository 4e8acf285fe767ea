// A stored plan is text that anyone can edit, so it is checked before it is used.
import * as z from "zod/mini";
import { isSafePath } from "../core/files.ts";
import { LIMITS } from "../core/limits.ts";
import type { Condition, Plan } from "./plan.ts";

const text = z.string();
const filled = z.string().check(z.minLength(1), z.maxLength(LIMITS.inputCharacters));
const positive = z.int().check(z.positive());
const path = z.string().check(z.refine(isSafePath));
const day = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));
const is = z.enum(["<", "<=", "=", ">=", ">"]);
const kind = z.literal;

const condition: z.ZodMiniType<Condition> = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["all", "any"]), of: z.array(condition) }),
    z.object({ kind: kind("not"), of: condition }),
    z.object({ kind: kind("path"), path: filled }),
    z.object({ kind: kind("glob"), glob: filled }),
    z.object({ kind: kind("extension"), extension: filled }),
    z.object({ kind: kind("changed"), ref: filled }),
    z.object({ kind: kind("category"), name: text, index: z.nullable(path) }),
    z.object({ kind: kind("tag"), tag: text }),
    z.object({ kind: z.enum(["text", "title"]), text: filled }),
    z.object({ kind: z.enum(["archived", "scored"]) }),
    z.object({ kind: kind("has"), key: filled }),
    z.object({ kind: kind("field"), key: filled, is: z.union([is, z.literal("contains")]), value: text }),
    z.object({ kind: kind("fieldDate"), key: filled, is, day }),
    z.object({ kind: kind("dated"), field: z.enum(["created", "lastUpdated"]) }),
    z.object({ kind: kind("date"), field: z.enum(["created", "lastUpdated", "latest"]), is, day }),
    z.object({ kind: kind("quality"), is, score: z.number() }),
  ]),
);

const measure = z.enum([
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
]);
const sortKey = z.discriminatedUnion("by", [
  z.object({ by: measure, descending: z.boolean() }),
  z.object({ by: kind("field"), key: filled, descending: z.boolean() }),
  z.object({ by: kind("match"), condition, last: z.boolean() }),
]);

const preferences = z.strictObject({
  issuesPerRun: z.nullable(positive),
  issuesPerPr: positive,
  maxOpenPrs: z.optional(positive),
  grouping: z.enum(["none", "folder", "category", "owner"]),
  issueTemplate: z.nullable(path),
  prTemplate: z.nullable(path),
  draft: z.boolean(),
  assignees: z.array(filled),
  assignOwners: z.optional(z.boolean()),
  reviewers: z.array(filled),
  reportOnly: z.boolean(),
});

const sentences = z.object({ intent: text, scope: text, priority: text, issuePreferences: text, prPreferences: text });
const choices = z.partial(z.object({ check: text, options: text, include: text, exclude: text, codeSince: text }));

export const TASK_KINDS: readonly string[] = ["check", "model", "imported"];

export const planSchema: z.ZodMiniType<Plan> = z.object({
  inputs: z.extend(sentences, choices.shape),
  task: z.discriminatedUnion("kind", [
    z.object({ kind: kind("check"), check: z.looseObject({ kind: text }) }),
    z.object({ kind: kind("model"), onlyWhere: z.optional(text) }),
    z.object({ kind: kind("imported") }),
  ]),
  byId: z.optional(z.boolean()),
  scope: condition,
  order: z.array(sortKey),
  ...preferences.shape,
  stated: z.object({ issuePreferences: z.partial(preferences), prPreferences: z.partial(preferences) }),
  guidance: z.array(text),
  reworded: z.partial(sentences),
});
