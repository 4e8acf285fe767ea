// The one way in which a glob meets a path: for `exclude`, scopes, `--include` and house rules.
import picomatch from "picomatch";
import { InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { clip } from "./text.ts";

export type PathMatcher = (path: string) => boolean;

interface GlobOptions {
  /** As in .gitignore, `old/*` and `v1*` also take in the folders that they match. Otherwise they match only files. */
  readonly starsMatchFolders?: boolean;
}

/** Matching takes time exponential in the number of wildcards. */
export const MAX_WILDCARDS = 6;

/** The glob that matches this path and no other. */
export function literalGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+|"]/g, "\\$&");
}

/** "In any folder" at the start and "with all in it" at the end are cheap, and are not counted. */
export function isUsableGlob(glob: string): boolean {
  const wildcards = glob.replace(/^!?\*\*\/|\/\*\*$/g, "").match(/(?<!\\)(\*+|\{)/g) ?? [];
  return glob.length <= LIMITS.inputCharacters && wildcards.length <= MAX_WILDCARDS;
}

/**
 * Only `* ? [] {}` are special. Letter case, and whether an accent is stored composed, make no difference. A folder's
 * name covers all that is in it. Throws `InputError` for a glob that could take too long.
 */
export function globMatcher(typed: string, { starsMatchFolders = false }: GlobOptions = {}): PathMatcher {
  if (!isUsableGlob(typed)) {
    throw new InputError(
      `The glob "${clip(typed, 100)}" is too long, or has more than ${MAX_WILDCARDS} wildcards. Write several simpler ones.`,
    );
  }
  const glob = comparable(tidy(typed));
  // Sites have files such as `[id].md`, so a glob is first taken for a name.
  const name = glob.replace(/\\(.)/g, "$1");
  const isNamed: PathMatcher = (path) => path === name || path.startsWith(`${name}/`);
  if (!/[*?[{]/.test(glob.replace(/\\./g, ""))) return (path) => isNamed(comparable(path));

  // To picomatch these would be a regular expression's, but sites have folders such as `(shop)`.
  const escaped = glob.replace(/(?<!\\)[()|+"]/g, "\\$&");
  const isFilesOnly = !starsMatchFolders && /(?<!\\)\*[^/]*$/.test(glob);
  const matches = picomatch(isFilesOnly ? escaped : [escaped, `${escaped}/**`], {
    dot: true,
    noextglob: true,
    nonegate: true,
  });
  return (path) => isNamed(comparable(path)) || matches(comparable(path));
}

/** A glob that starts with `!` is an exception. As in .gitignore, the last glob that matches a path decides. */
export function globListMatcher(globs: readonly string[], options?: GlobOptions): PathMatcher {
  // An exception that comes before every other glob would have no effect, so it is taken to be meant for them all.
  const first = globs.findIndex((glob) => !glob.startsWith("!"));
  const rules = [...globs.slice(first), ...globs.slice(0, first)].map((glob) => {
    const isException = glob.startsWith("!");
    return { isException, matches: globMatcher(isException ? glob.slice(1) : glob, options) };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.isException === false;
}

/** As people type them: from the root with `/` or `./`, with a closing slash, or with Windows separators. */
function tidy(glob: string): string {
  const slashed = !glob.includes("/") && /\\\w|\\\*\*/.test(glob) ? glob.replaceAll("\\", "/") : glob;
  return slashed
    .replace(/^\.?\//, "")
    .replace(/\/$/, "")
    .replace(/^\.?$/, "**");
}

function comparable(text: string): string {
  return text.normalize().toLowerCase();
}
