import * as z from "zod";

const text = z.string().default("");
const flag = z.boolean().default(false);
const texts = z.array(z.string()).default([]);

/** A model that no schema constrains writes null for a field that it has nothing for. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const withoutNulls = (value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
      : value;
  return z.preprocess(withoutNulls, z.object(shape));
}

/** Even under a schema, a model may write "Needs action". */
function choice<const Values extends readonly [string, ...string[]]>(values: Values): z.ZodType<Values[number]> {
  const spelled = (value: unknown): unknown => String(value).trim().toLowerCase().replace(/[ -]/g, "_");
  return z.preprocess(spelled, z.enum(values));
}

export const VERDICT_KIND = choice(["clean", "needs_action", "unsure"]);

export const VERDICT = fields({
  verdict: VERDICT_KIND,
  summary: text,
  findings: z
    .array(
      fields({
        quote: z.string(),
        problem: z.string(),
        suggestion: text,
        severity: choice(["blocker", "warning", "suggestion"]).default("warning").catch("warning"),
        sources: texts,
        replacement: z.string().nullable().default(null),
        everywhere: flag,
      }),
    )
    .default([]),
  searches: texts,
});

export const FIX = fields({
  edits: z.array(fields({ find: z.string(), replace: z.string(), everywhere: flag })).default([]),
  explanation: text,
  needs_human: flag,
  report_is_wrong: flag,
  searches: texts,
});

export const RELEVANCE = fields({
  unrelated: texts,
  reasons: z.array(z.object({ path: z.string(), reason: z.string() })).default([]),
  searches: texts,
});

export const WORDS = fields({ words: texts });

export type VerdictAnswer = z.infer<typeof VERDICT>;
export type FixAnswer = z.infer<typeof FIX>;
