// Git's raw listing of changes, and its search for renames.
import { fieldsOf, type Git } from "./git.ts";

export interface Change {
  readonly path: string;
  readonly status: "added" | "modified" | "removed" | "renamed";
  readonly previousPath?: string;
}

/** With the ids of the file's content. Where there is no file, an id is all zeros. */
export interface BlobChange extends Change {
  readonly before: string;
  readonly after: string;
}

const STATUSES: Record<string, Change["status"]> = { A: "added", D: "removed" };
export const RAW_LISTING = [
  ...["-z", "--raw", "--no-abbrev", "--relative", "-O/dev/null"],
  ...["--no-ext-diff", "--no-textconv", "--no-color"],
];
/** Past 5,000 candidates on each side, git finds only the renames that changed no byte or kept the file's name. */
export const RENAMES = ["--find-renames", "-l5000"];
/** It compares ids, and so reads no file. */
export const EXACT_RENAMES = "--find-renames=100%";
/** Windows allows a command line 32,767 characters. */
const MAX_COMMAND_LINE = process.platform === "win32" ? 30_000 : 500_000;

export function parseChanges(fields: readonly string[]): BlobChange[] {
  const changes: BlobChange[] = [];
  for (let index = 0; index < fields.length; ) {
    const [, , before = "", after = "", [letter = ""] = ""] = (fields[index++] ?? "").split(" ");
    const path = fields[index++] ?? "";
    if (letter !== "R") changes.push({ path, status: STATUSES[letter] ?? "modified", before, after });
    else changes.push({ path: fields[index++] ?? "", status: "renamed", previousPath: path, before, after });
  }
  return changes;
}

/** The ids of all that a partial clone holds. Asking about one that it lacks would make git try to fetch it. */
export function heldObjects(git: Git): Set<string> {
  const listing = git.run(["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"]);
  return new Set(listing.split("\n"));
}

/**
 * To see that an edited file was renamed git must read it, and it gives up on the whole diff if the clone lacks one
 * file. So this takes changes that were listed with `EXACT_RENAMES`, and searches again among the files that are held.
 */
export function withHeldRenames(
  git: Git,
  commits: readonly string[],
  changes: readonly BlobChange[],
  held: ReadonlySet<string>,
): readonly BlobChange[] {
  const removed = changes.filter(({ status, before }) => status === "removed" && held.has(before));
  const added = changes.filter(({ status, after }) => status === "added" && held.has(after));
  const paths = new Set([...removed, ...added].map(({ path }) => path));
  if (removed.length === 0 || added.length === 0 || [...paths].join(" ").length > MAX_COMMAND_LINE) return changes;
  const command = ["diff-tree", "-r", "--no-commit-id", ...RAW_LISTING, ...RENAMES, "--end-of-options", ...commits];
  const { status, stdout } = git.attempt([...command, "--", ...paths]);
  if (status !== 0) return changes;
  return [...changes.filter(({ path }) => !paths.has(path)), ...parseChanges(fieldsOf(stdout.toString()))];
}
