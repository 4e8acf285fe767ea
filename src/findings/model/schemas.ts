import { z } from "zod";

const text = z.string().default("");
const texts = z.array(z.string()).default([]);

/** Even under a schema, a model may change the letter case of a choice. */
function choice<const Values extends readonly [string, ...string[]]>(values: Values): z.ZodType<Values[number]> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));
}

export const VERDICT = z.object({
  verdict: choice(["clean", "needs_action", "unsure"]),
  summary: text,
  findings: z
    .array(
      z.object({
        quote: z.string(),
        problem: z.string(),
        suggestion: text,
        severity: choice(["blocker", "warning", "suggestion"]).default("warning"),
        sources: texts,
      }),
    )
    .default([]),
  searches: texts,
});

export const FIX = z.object({
  edits: z.array(z.object({ find: z.string(), replace: z.string() })).default([]),
  explanation: text,
  needs_human: z.boolean().default(false),
  searches: texts,
});

export const RELEVANCE = z.object({
  unrelated: texts,
  reasons: z.array(z.object({ path: z.string(), reason: z.string() })).default([]),
  searches: texts,
});

export type VerdictAnswer = z.infer<typeof VERDICT>;
export type FixAnswer = z.infer<typeof FIX>;
