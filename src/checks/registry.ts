import { InputError } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";
import { nearest } from "../core/nearest.ts";
import altText from "./alt-text.ts";
import archive from "./archive.ts";
import brokenLinks from "./broken-links.ts";
import codeLanguage from "./code-language.ts";
import codeReferences from "./code-references.ts";
import codeSamples from "./code-samples.ts";
import type { Check, CheckSpec } from "./define.ts";
import externalLinks from "./external-links.ts";
import headingLevels from "./heading-levels.ts";
import mentions from "./mentions.ts";
import move from "./move.ts";
import { optionsOf } from "./options.ts";
import orphans from "./orphans.ts";
import { ownChecks } from "./own/own-checks.ts";
import { readPhrases } from "./phrasing.ts";
import placeholders from "./placeholders.ts";
import { plainRequest, withoutReportOnly } from "./plain-request.ts";
import redirectedLinks from "./redirected-links.ts";
import replace from "./replace.ts";
import requireFields from "./require-fields.ts";
import retire from "./retire.ts";
import setFields from "./set-fields.ts";
import stale from "./stale.ts";
import translations from "./translations.ts";

/** The first whose phrases read an intent takes it. */
export const CHECKS: readonly Check[] = [
  move,
  retire,
  redirectedLinks,
  replace,
  externalLinks,
  brokenLinks,
  orphans,
  translations,
  placeholders,
  stale,
  requireFields,
  setFields,
  archive,
  altText,
  codeLanguage,
  headingLevels,
  codeReferences,
  codeSamples,
  mentions,
];

/** A built-in check, or one of the site's own, whose code is not run by this. */
export function checkFor(id: string, files?: FileSource): Check {
  const checks = [...CHECKS, ...(files ? ownChecks(files, CHECKS) : [])];
  const check = checks.find((candidate) => candidate.id === id);
  if (check) return check;
  const meant = nearest(
    id,
    checks.map((candidate) => candidate.id),
  );
  const remedy = 'Choose one from "contenthawk checks". If a newer release started this campaign, upgrade ContentHawk.';
  throw new InputError(`There is no check called "${id}". ${meant ? `Did you mean ${meant}? If not: ` : ""}${remedy}`);
}

/** The built-in check that the whole of an intent asks for. */
export function recogniseCheck(intent: string): CheckSpec | null {
  const request = withoutReportOnly(intent);
  // Compiling the phrases of the checks before it would take longer than a small site does.
  const usual = CHECKS.find(({ usage }) => usage === intent);
  for (const sentence of new Set([request ?? intent, plainRequest(request ?? intent)])) {
    for (const check of usual ? [usual] : CHECKS) {
      const options = readPhrases(check, sentence);
      if (options) return specOf(check, request === null ? options : { ...options, reportOnly: true });
    }
  }
  return null;
}

/** A check that has no fixes of its own only reports, unless the options say otherwise. */
export function specOf(check: Check, options: Readonly<Record<string, unknown>>): CheckSpec {
  return { kind: check.id, ...(!check.traits?.fixes && { reportOnly: true }), ...options };
}

/** One line that says what the check will do. Throws `InputError` for options that a built-in check does not take. */
export function describeSpec(spec: CheckSpec): string {
  const check = CHECKS.find(({ id }) => id === spec.kind);
  if (!check) return `Run the site's own check ${spec.kind}`;
  return check.describe?.(optionsOf(check, spec), !spec.reportOnly) ?? `Check the rule: ${check.description}`;
}

/** What stands for the intent of a campaign that was started by a check's id. */
export function titleOf(spec: CheckSpec): string {
  const check = CHECKS.find(({ id }) => id === spec.kind);
  return describeSpec(check ? specOf(check, spec) : spec).replace(/\. [A-Z][^"]*$/, "");
}
