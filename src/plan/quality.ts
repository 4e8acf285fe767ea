import type { Config } from "../config/config.ts";
import { numberIn } from "../grammar/numbers.ts";
import { findField, findFields } from "../site/keys.ts";
import { type Data, textOf } from "../site/values.ts";

export const DEFAULT_THRESHOLD = 0.7;

const PRIORITIES = [
  [1, /^(critical|urgent|highest|high|p[01]|[01])$/i],
  [0.6, /^(medium|normal|moderate|p2|2)$/i],
  [0.3, /^(low|lowest|p[3-9]|[3-9])$/i],
] as const;

export interface Quality {
  /** From 0 to 1. A score of 0 is a score. */
  readonly score: number | null;
  /** A quality field whose value is no such score, as `key: value`. */
  readonly unusable: string | null;
}

/** By the first quality field that has a value. */
export function qualityOf(data: Data, config: Config): Quality {
  const field = findFields(data, "quality", config).find(({ value }) => value !== null && value !== "");
  if (!field) return { score: null, unusable: null };
  const score = numberIn(field.value);
  if (score !== null && score >= 0 && score <= 1) return { score, unusable: null };
  return { score: null, unusable: `${field.key}: ${textOf(field.value) ?? "not a number"}` };
}

/** From 0.3 for low to 1 for high. Null if the page gives no priority that is known. */
export function priorityOf(data: Data, config: Config): number | null {
  const priority = textOf(findField(data, "priority", config)?.value) ?? "";
  return PRIORITIES.find(([, names]) => names.test(priority))?.[0] ?? null;
}
