import { byText, type Group, groupBy, unique } from "../core/collections.ts";
import { literalGlob } from "../core/globs.ts";
import type { Candidate } from "./candidate.ts";
import { foldersOf } from "./globs.ts";

/** The narrowest globs that cover a candidate's evidence, one for each key module or top folder that it is in. */
export function scopeOf({ origin, governs, evidence }: Candidate, modules: readonly string[]): string[] {
  if (governs.length > 0) return governs.includes("**") ? ["**"] : governs.toSorted(byText);
  const paths = unique(evidence.map(({ path }) => path)).sort(byText);
  // An exception made for two pages says nothing of their neighbours.
  if (origin === "decline") return paths.map(literalGlob);
  const homes = groupBy(paths, (path) => moduleOf(path, modules) ?? foldersOf(path).at(-1) ?? path);
  return [...homes.values()].map(narrowestGlob);
}

export function moduleOf(path: string, modules: readonly string[]): string | undefined {
  return foldersOf(path).find((folder) => modules.includes(folder));
}

function narrowestGlob(paths: Group<string>): string {
  const [first] = paths;
  const shared = foldersOf(first).find((folder) => paths.every((path) => path.startsWith(`${folder}/`)));
  return paths.length > 1 && shared ? `${literalGlob(shared)}/**` : literalGlob(first);
}
