import type { Name } from "../../code/definitions.ts";
import { wordsOf } from "../../code/names.ts";
import type { Commit } from "../../code/patch.ts";
import { PATTERN_PATHS } from "../../code/stream.ts";
import type { Git } from "../../git/git.ts";

const SAYS_MOVED =
  /\b(?:mov|extract|split|migrat|spin|transfer)\w* .*\b(?:out|own|separate|external|package|repo\w*|crate|library|dependency)\b|\b(?:switch|migrat)\w* to\b|\breplac\w+ .* with\b|\bin favou?r of\b/i;
const MANIFESTS = [
  "package.json",
  "pyproject.toml",
  "setup.py",
  "requirements*.txt",
  "go.mod",
  "Cargo.toml",
  "pom.xml",
  "*.gradle",
  "*.csproj",
];
const DEPENDENCY =
  /^[-+]\s*(?:require |<artifactId>|<PackageReference Include=|(?:api|implementation)[ (])?["']?([\w@./-]+)/;
const ANY_PROJECTS_WORD = /^(?:src|lib|main|packages?|crates?|core|index|types?|com|org|java|js|ts|py|go|rs|cs)$/;

/** Whether a commit that deleted a file says that it went to another package, or starts to depend on one named like it. */
export function wasMovedOut(git: Git, commit: Commit, deletedPath: string, { kind, text }: Name): boolean {
  // An installer's flags and variables stay in the docs when it is hosted somewhere else.
  const wasInstallers =
    (kind === "flag" || text === text.toUpperCase()) && /^(?:scripts\/)?(?:install|get-)/.test(deletedPath);
  if (wasInstallers || SAYS_MOVED.test(commit.subject)) return true;
  const args = [
    "diff-tree",
    "--patch",
    "--unified=0",
    "--diff-filter=M",
    commit.id,
    "--",
    ...MANIFESTS.map((name) => `:(glob)**/${name}`),
  ];
  const patch = git.attempt(args, PATTERN_PATHS).stdout.toString();
  const named = (sign: string): string[] =>
    patch
      .split("\n")
      .flatMap((line) => (line[0] === sign && line[1] !== sign ? (DEPENDENCY.exec(line)?.[1] ?? []) : []));
  const [before, words] = [named("-"), wordsOf(deletedPath).filter((word) => !ANY_PROJECTS_WORD.test(word))];
  return named("+").some((name) => !before.includes(name) && wordsOf(name).some((word) => words.includes(word)));
}
