import { LIMITS } from "../../core/limits.ts";

/** Its message finishes the sentence "The page was not read: …". */
export class PastLimit extends Error {}

export function refuseNesting(): never {
  throw new PastLimit(`its front matter is nested more than ${LIMITS.nesting} deep`);
}

export function refuseAliases(): never {
  throw new PastLimit(`its front matter expands more than ${LIMITS.yamlAliases} YAML aliases`);
}

const MAX_BLANK_LINES = 1000;

/** gray-matter takes time by the square of a run of blank lines. */
export function checkBlankLines(source: string): void {
  if (source.length < MAX_BLANK_LINES) return;
  for (const [blanks] of source.matchAll(/\n\s+/g)) {
    if (blanks.split("\n").length > MAX_BLANK_LINES)
      throw new PastLimit(`its front matter has over ${MAX_BLANK_LINES} blank lines in a row`);
  }
}

/** A YAML alias can also make a value contain itself, which this finds. */
export function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) refuseNesting();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}
