import { globListMatcher, type PathMatcher } from "../core/globs.ts";

export { isUsableGlob, literalGlob } from "../core/globs.ts";

/** The folders that hold a path, innermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)).reverse();
}

/** A scope that has only exceptions covers every other page. */
export function scopeMatcher(globs: readonly string[]): PathMatcher {
  const hasOnlyExceptions = globs.length > 0 && globs.every((glob) => glob.startsWith("!"));
  return globListMatcher(hasOnlyExceptions ? ["**", ...globs] : globs);
}
