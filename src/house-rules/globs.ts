import picomatch from "picomatch";

/** Matching takes time exponential in the number of wildcards. */
const MAX_WILDCARDS = 6;
const LONGEST_GLOB = 1000;

/** The glob that matches this path and no other. */
export function literalGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+|"]/g, "\\$&");
}

export function isUsableGlob(glob: string): boolean {
  return glob.length <= LONGEST_GLOB && (glob.match(/(?<!\\)(\*+|\{)/g) ?? []).length <= MAX_WILDCARDS;
}

/** As people type them: from the root with `/` or `./`, with a closing slash, or with Windows separators. */
function tidy(glob: string): string {
  const slashed = !glob.includes("/") && /\\\w|\\\*\*/.test(glob) ? glob.replaceAll("\\", "/") : glob;
  return slashed.replace(/^\.?\//, "").replace(/\/$/, "");
}

function anyOf(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => tidy(glob).normalize().replace(/^\.?$/, "**"));
  const wild = patterns.filter((glob) => /[*?[{]/.test(glob.replace(/\\./g, "")));
  // To picomatch they would be a regular expression's, but sites have folders such as `(shop)`.
  const escaped = wild.map((glob) => glob.replace(/(?<!\\)[()|+]/g, "\\$&"));
  const matches = picomatch(escaped, { dot: true, noextglob: true, nonegate: true });
  const names = new Set(patterns.map((glob) => glob.replace(/\\(.)/g, "$1")));
  return (path) => matches(path) || [path, ...foldersOf(path)].some((name) => names.has(name));
}

/** The folders that hold a path, innermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)).reverse();
}

/** A folder's name covers all that is in it, and a glob that starts with `!` takes pages out. */
export function scopeMatcher(globs: readonly string[]): (path: string) => boolean {
  const positive = globs.filter((glob) => !glob.startsWith("!"));
  const included = anyOf(positive.length === 0 && globs.length > 0 ? ["**"] : positive);
  const excluded = anyOf(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => included(path.normalize()) && !excluded(path.normalize());
}
