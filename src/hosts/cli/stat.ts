import { type Stats, statSync } from "node:fs";

/** Null for a typed path that leads nowhere. `throwIfNoEntry` forgives only one of the ways in which it can. */
export function statOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}
