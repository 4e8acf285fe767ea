import { LIMITS } from "../../core/limits.ts";

/** Its message finishes the sentence "The page was not read: …". */
export class PastLimit extends Error {}

export function refuseNesting(): never {
  throw new PastLimit(`its front matter is nested more than ${LIMITS.nesting} deep`);
}

export function refuseAliases(): never {
  throw new PastLimit(`its front matter expands more than ${LIMITS.yamlAliases} YAML aliases`);
}

/** A YAML alias can also make a value contain itself, which this finds. */
export function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) refuseNesting();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}
