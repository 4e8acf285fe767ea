import type { Day } from "../core/text.ts";
import { fieldsOf, type Git } from "./git.ts";

interface Change {
  readonly path: string;
  readonly status: "added" | "modified" | "removed" | "renamed";
  readonly previousPath?: string;
}

export interface LoggedCommit {
  readonly id: string;
  /** In the author's own time zone. */
  readonly day: Day;
  readonly changes: readonly Change[];
}

const STATUSES: Record<string, Change["status"]> = { A: "added", D: "removed" };
const LISTING = ["-z", "--name-status", "--relative", "--no-ext-diff", "--no-textconv", "--no-color", "-O/dev/null"];
/** Past 5,000 candidates on each side, git finds only the renames that changed no byte or kept the file's name. */
const RENAMES = ["--find-renames", "-l5000"];
const EXACT_RENAMES = ["--find-renames=100%"];

/** What differs between two commits, under the site's folder. */
export function changesBetween(git: Git, from: string, to: string): Change[] {
  const fields = listWithRenames(git, ["diff-tree", "-r", ...LISTING], ["--end-of-options", from, to, "--"]);
  return parseChanges(fields);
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

/** Children before parents. A merge lists no changes: they belong to the commits that it brought in. */
export function readLog(git: Git, range: string): LoggedCommit[] {
  const command = ["log", "--date-order", "--root", "--no-notes", "--format=%x00%H %as", ...LISTING];
  const fields = listWithRenames(git, command, ["--end-of-options", range, "--"]);
  const commits: LoggedCommit[] = [];
  // No path is empty, so an empty field starts a commit.
  for (let start = 0, end = 0; start < fields.length; start = end) {
    end = fields.indexOf("", start + 1);
    if (end < 0) end = fields.length;
    const [id = "", day = ""] = (fields[start + 1] ?? "").split(" ");
    commits.push({ id, day, changes: parseChanges(fields.slice(start + 2, end)) });
  }
  return commits;
}

/** To see that an edited file was renamed, git reads it. A blobless clone cannot, but still sees the exact renames. */
function listWithRenames(git: Git, command: readonly string[], operands: readonly string[]): string[] {
  const { status, stdout } = git.attempt([...command, ...RENAMES, ...operands]);
  return fieldsOf(status === 0 ? stdout.toString() : git.run([...command, ...EXACT_RENAMES, ...operands]));
}

function parseChanges(fields: readonly string[]): Change[] {
  const changes: Change[] = [];
  for (let index = 0; index < fields.length; ) {
    const letter = fields[index++]?.trimStart()[0] ?? "";
    const path = fields[index++] ?? "";
    if (letter === "R") changes.push({ path: fields[index++] ?? "", status: "renamed", previousPath: path });
    else changes.push({ path, status: STATUSES[letter] ?? "modified" });
  }
  return changes;
}

/** Null if they share no history, or if one of them is not known. */
export function mergeBase(git: Git, commit: string, other: string): string | null {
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
