import { InputError } from "../../base/errors.ts";
import { archiveCheck } from "./archive.ts";
import { brokenLinksCheck } from "./broken-links.ts";
import type { Check } from "./check.ts";
import { placeholdersCheck } from "./placeholders.ts";
import { replaceCheck } from "./replace.ts";
import { requireFieldsCheck } from "./require-fields.ts";
import { setFieldsCheck } from "./set-fields.ts";
import { staleCheck } from "./stale.ts";

/** The first to recognise an intent takes it. */
export const CHECKS = [
  replaceCheck,
  brokenLinksCheck,
  placeholdersCheck,
  staleCheck,
  requireFieldsCheck,
  setFieldsCheck,
  archiveCheck,
] as const;

export type CheckSpec = NonNullable<ReturnType<(typeof CHECKS)[number]["recognise"]>>;

export function checkFor(spec: CheckSpec): Check<CheckSpec> {
  const check = CHECKS.find(({ kind }) => kind === spec.kind);
  if (!check) throw new InputError(`This version has no check called "${spec.kind}". Upgrade ContentHawk.`);
  return check;
}

export function recogniseCheck(intent: string): CheckSpec | null {
  for (const check of CHECKS) {
    const spec = check.recognise(intent);
    if (spec) return spec;
  }
  return null;
}

export function describeCheck(spec: CheckSpec): string {
  return checkFor(spec).describe(spec);
}

export function canFix(spec: CheckSpec): boolean {
  return checkFor(spec).fixes && !("reportOnly" in spec && spec.reportOnly);
}
