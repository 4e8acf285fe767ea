import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { type Change, resolveChanges, UnsafeChange } from "../../site/changes.ts";
import { applyEdits } from "../../site/edits.ts";
import type { Page, Range } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import type { Problem } from "../define.ts";
import { findingOf } from "../problems.ts";

const offset = z.int().check(z.minimum(0));
const words = z.optional(z.string());
const edits = z.array(z.object({ start: offset, end: offset, text: z.string() }));
const change = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("edit"), path: z.string(), edits }),
  z.object({ kind: z.literal("add"), path: z.string(), content: z.union([z.string(), z.instanceof(Uint8Array)]) }),
  z.object({ kind: z.literal("rename"), path: z.string(), to: z.string() }),
  z.object({ kind: z.literal("delete"), path: z.string() }),
]);
const PROBLEMS = z.array(
  z.object({
    problem: z.string().check(z.minLength(1)),
    start: z.optional(offset),
    end: z.optional(offset),
    line: z.optional(z.int().check(z.minimum(1))),
    quote: words,
    suggestion: words,
    severity: z.optional(z.enum(["blocker", "warning", "suggestion"])),
    sources: z.optional(z.array(z.string())),
    notes: z.optional(z.array(z.string())),
    cause: words,
    evidence: words,
    replacement: z.pipe(
      z.nullish(z.string()),
      z.transform((text) => text ?? undefined),
    ),
    edits: z.optional(edits),
    changes: z.optional(z.array(change)),
  }),
);

export const EXAMPLES = z.array(
  z.object({
    name: words,
    options: z.optional(z.looseObject({})),
    page: z.string(),
    path: words,
    files: z.optional(z.record(z.string(), z.string())),
    lines: z.array(z.int()),
    fixed: words,
  }),
);

/** What a site's own check returned, in the page's order, or else what is wrong with it. */
export function validProblems(returned: unknown, page: Page, site: Site): Problem[] | string {
  const { data: problems, error } = z.safeParse(PROBLEMS, returned ?? [], { error: english().localeError });
  if (error)
    return `it must return a list of problems. At "${error.issues[0]?.path.join(".")}": ${error.issues[0]?.message}`;

  for (const { start, end, replacement, edits = [] } of problems) {
    if ((start === undefined) !== (end === undefined) || (start === undefined && replacement !== undefined))
      return "a problem needs both of the offsets start and end";
    const bad = [{ start: start ?? 0, end: end ?? 0 }, ...edits].find((range) => !isWithin(page.text, range));
    if (bad) return `the offsets ${bad.start} to ${bad.end} are not a part of the page's text`;
  }
  const findings = problems.map((problem) => findingOf(page, problem));
  try {
    applyEdits(
      page.text,
      findings.flatMap((finding) => finding.edits ?? []),
    );
    resolveChanges(
      site,
      findings.flatMap((finding): readonly Change[] => finding.changes ?? []),
    );
  } catch (fault) {
    if (fault instanceof RangeError || fault instanceof UnsafeChange) return fault.message;
    throw fault;
  }
  return problems.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0));
}

function isWithin(text: string, { start, end }: Range): boolean {
  const splitsCharacter = (at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at));
  return start <= end && end <= text.length && !splitsCharacter(start) && !splitsCharacter(end);
}
