import type { Log } from "../core/log.ts";
import { isUsableGlob } from "./globs.ts";
import { type Fields, fieldsOf, readJsonLines, textOf, textsOf } from "./json-lines.ts";
import { RULES_PATH, type Rule, type Waiver } from "./rule.ts";

/** People edit this file, so a rule needs only a title and a scope. A line without them is a warning, and stops no other. */
export function readRules(bytes: Buffer | null, log: Log): Rule[] {
  if (!bytes) return [];
  return readJsonLines(bytes, RULES_PATH).flatMap(({ place, fields }) => {
    const rule = fields && ruleOf(fields);
    const fault = rule ? faultOf(rule) : "it is not a JSON object. Check its quotes and commas";
    if (fault) log.warn(`${RULES_PATH}, ${place}, is not applied: ${fault}.`);
    return rule && !fault ? [rule] : [];
  });
}

function faultOf({ title, scope_globs }: Rule): string | null {
  if (!title) return 'it has no "title". Say the rule in one sentence';
  if (scope_globs.length === 0) return 'it has no "scope_globs". Write ["**"] for every page';
  if (!scope_globs.every(isUsableGlob)) return "one of its globs is too intricate. Split it into simpler ones";
  return null;
}

function ruleOf(fields: Fields): Rule {
  const waives = [fields.waives].flat().flatMap(waiverOf);
  return {
    kind: textOf(fields.kind).toUpperCase() === "INV" ? "INV" : "DEC",
    title: textOf(fields.title),
    body: textOf(fields.body),
    scope_globs: textsOf(fields.scope_globs),
    evidence_files: textsOf(fields.evidence_files),
    topic_tags: textsOf(fields.topic_tags),
    merged_from: textsOf(fields.merged_from),
    ...(waives.length > 0 && { waives }),
  };
}

function waiverOf(value: unknown): Waiver[] {
  const fields = fieldsOf(value) ?? {};
  const [path, quote, problem] = [textOf(fields.path), textOf(fields.quote), textOf(fields.problem)];
  return path || quote || problem ? [{ ...(path && { path }), quote, problem }] : [];
}
