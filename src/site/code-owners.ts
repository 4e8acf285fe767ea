import ignore from "ignore";
import { decodeText, type FileSource } from "../core/files.ts";
import { memoize } from "../core/lazy.ts";

/** In the order that GitHub looks. */
const LOCATIONS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

interface Rule {
  matches(path: string): boolean;
  readonly owners: readonly string[];
}

const rulesOf = memoize(readRules, new WeakMap());

/** Logins and `org/team` names. The last line that matches a path decides, and an owner's email cannot be asked. */
export function codeOwnersOf(files: FileSource, paths: readonly string[]): string[] {
  const rules = rulesOf(files);
  const owners = paths.flatMap((path) => rules.findLast(({ matches }) => matches(path))?.owners ?? []);
  return [...new Set(owners.filter((owner) => /^@[\w.-]+(\/[\w.-]+)?$/.test(owner)).map((owner) => owner.slice(1)))];
}

function readRules(files: FileSource): Rule[] {
  const location = LOCATIONS.find((candidate) => files.paths.includes(candidate));
  const lines = location ? decodeText(files.read(location), location).split(/\r\n?|\n/) : [];
  return lines
    .map((line) =>
      line
        .replace(/(^|\s)#.*/, "")
        .trim()
        .split(/(?<!\\)\s+/),
    )
    .map(([pattern = "", ...owners]) => ({ matches: matcherFor(pattern), owners }));
}

function matcherFor(pattern: string): (path: string) => boolean {
  const asGitDoes = ignore({ ignorecase: false }).add(pattern);
  // Unlike in .gitignore, `docs/*` does not reach into subfolders.
  const shallow = /[^*]\/\*$/.test(pattern);
  return (path) =>
    asGitDoes.ignores(path) && !(shallow && asGitDoes.ignores(path.slice(0, path.lastIndexOf("/") + 1) || "x"));
}
