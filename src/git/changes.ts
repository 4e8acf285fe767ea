import {
  type Change,
  EXACT_RENAMES,
  heldObjects,
  parseChanges,
  RAW_LISTING,
  RENAMES,
  withHeldRenames,
} from "./diff.ts";
import { fieldsOf, type Git } from "./git.ts";
import { partingOf } from "./own-commits.ts";

/** What differs between two commits, under the site's folder. */
export function changesBetween(git: Git, from: string, to: string): Change[] {
  const [command, operands] = [
    ["diff-tree", "-r", ...RAW_LISTING],
    ["--end-of-options", from, to, "--"],
  ];
  const { status, stdout } = git.attempt([...command, ...RENAMES, ...operands]);
  const listed = parseChanges(
    fieldsOf(status === 0 ? stdout.toString() : git.run([...command, EXACT_RENAMES, ...operands])),
  );
  const changes = status === 0 ? listed : withHeldRenames(git, [from, to], listed, heldObjects(git));
  return changes.map(({ before, after, ...change }) => change);
}

/** The same as a patch, in git's default form. */
export function patchBetween(git: Git, from: string, to: string): string {
  const flags = ["--patch", "--relative", "--no-ext-diff", "--no-textconv", ...RENAMES];
  const patch = git.run([
    "-c",
    "diff.suppressBlankEmpty=false",
    "diff-tree",
    ...flags,
    "--end-of-options",
    from,
    to,
    "--",
  ]);
  return patch && `${patch}\n`;
}

/** Null if they share no history, or if one of them is not known. */
export function mergeBase(git: Git, commit: string, other: string): string | null {
  const parting = partingOf(git, commit, other);
  if (parting) return parting.fork;
  const { status, stdout } = git.attempt(["merge-base", "--end-of-options", commit, other]);
  return status === 0 ? stdout.toString().trim() : null;
}

/** What differs from the last commit in the site's folder, staged or not, with untracked files. */
export function uncommittedChanges(git: Git): { path: string; removed: boolean }[] {
  const status = git.run(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", "."]);
  return fieldsOf(status).map((entry) => ({
    path: entry.slice("XY ".length + git.prefix.length),
    removed: entry.slice(0, 2).includes("D"),
  }));
}

/** The untracked files and folders that git ignores. A folder's contents are not listed. */
export function ignoredPaths(git: Git): Set<string> {
  // Some versions of git fail if the site's own folder is ignored. Then nothing in it is singled out.
  const { stdout } = git.attempt(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
  return new Set(fieldsOf(stdout.toString()).map((path) => path.replace(/\/$/, "")));
}
