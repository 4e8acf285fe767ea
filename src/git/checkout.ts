// Moves a worktree's files from one commit to another. Paths here are relative to the top of that worktree.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { kindOf, withBackup } from "./backup.ts";
import { fieldsOf, type Git } from "./git.ts";
import { foldersAbove } from "./objects.ts";
import { GitKilled, type GitResult, gitFailure, MAX_PATH_ARGUMENTS } from "./spawn.ts";
import { differences, rootOf } from "./trees.ts";

interface Advance {
  readonly worktree: string;
  readonly from: string;
  readonly to: string;
}

/** A null id is a file that is not there. */
interface Step {
  readonly path: string;
  readonly before: string | null;
  readonly after: string | null;
}

const OPERATIONS = {
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
};

/** The git command that the user is in the middle of, if any. */
export function unfinishedOperation(git: Git): string | null {
  return Object.entries(OPERATIONS).find(([file]) => existsSync(join(git.stateDirectory, file)))?.[1] ?? null;
}

/**
 * Changes only the files that differ between the two commits. If any holds uncommitted work, it changes nothing and
 * returns those paths. A file that already has its new content is not in the way, so a run that was cut short can be
 * repeated.
 */
export function advanceCheckout(git: Git, advance: Advance): string[] {
  const { worktree: cwd, from, to } = advance;
  const steps = stepsOf(git, advance);
  if (steps.length === 0) return [];
  const staged = uncommittedFiles(git, cwd, steps);
  const touched = steps.filter(({ path, before }) => staged.has(path) || (!before && isThere(cwd, path)));
  const lost = touched.filter((step) => !isAdvanced(git, cwd, step, staged.get(step.path))).map(({ path }) => path);
  const inTheWay = [...lost, ...filesWhereFoldersGo(cwd, steps)];
  if (inTheWay.length > 0) return inTheWay;
  if (touched.length > 0) {
    const input = touched.map(({ path }) => `${path}\0`).join("");
    git.run(["update-index", "--add", "--remove", "-z", "--stdin"], { cwd, input, writes: true });
  }
  const files = steps.map(({ path }) => join(cwd, path));
  return withBackup(git, files, () => switchFiles(git, cwd, from, to));
}

/** Undoes an advance whose commit never reached the branch. */
export function revertCheckout(git: Git, { worktree, to }: Advance): void {
  switchFiles(git, worktree, to, "HEAD");
}

/** Git looks again for itself, and sees the edits that `status` was told to overlook (assume-unchanged). */
function switchFiles(git: Git, cwd: string, from: string, to: string): string[] {
  const result = readTree(git, cwd, from, to);
  if (result.status === 0) return [];
  const edited = /Entry '(.*)' not uptodate/.exec(result.stderr)?.[1];
  if (edited === undefined) throw gitFailure("read-tree", result);
  return [edited];
}

function readTree(git: Git, cwd: string, from: string, to: string): GitResult {
  try {
    return git.attempt(["read-tree", "-m", "-u", from, to, "--"], { cwd, writes: true });
  } catch (error) {
    // A limit on file size or memory kills git. The lock is its own, as it would have failed on finding another's.
    if (error instanceof GitKilled)
      rmSync(git.run(["rev-parse", "--path-format=absolute", "--git-path", "index.lock"], { cwd }), { force: true });
    throw error;
  }
}

function stepsOf(git: Git, { from, to }: Advance): Step[] {
  return differences(git, rootOf(git, from), rootOf(git, to)).map(({ path, before, after }) => ({
    path,
    before: before?.id ?? null,
    after: after?.id ?? null,
  }));
}

function idOrNull(id = ""): string | null {
  return /^0*$/.test(id) ? null : id;
}

/** Each tracked file with staged or unstaged edits, and the id that the index has for it. */
function uncommittedFiles(git: Git, cwd: string, steps: readonly Step[]): Map<string, string | null> {
  const paths = steps.length <= MAX_PATH_ARGUMENTS ? steps.map(({ path }) => path) : [];
  const status = ["status", "--porcelain=v2", "-z", "--no-renames", "--untracked-files=no", "--", ...paths];
  // With its lock, status also refreshes the index. Otherwise read-tree takes a file that was only touched for edited.
  const lines = fieldsOf(git.run(status, { cwd, env: { GIT_OPTIONAL_LOCKS: "1" }, writes: true }));
  const files = new Map<string, string | null>();
  for (const words of lines.map((line) => line.split(" "))) {
    if (words[0] === "1") files.set(words.slice(8).join(" "), idOrNull(words[7]));
    if (words[0] === "u") files.set(words.slice(10).join(" "), "unmerged");
  }
  return files;
}

function isAdvanced(git: Git, cwd: string, { path, before, after }: Step, staged: string | null = null): boolean {
  if (staged !== before && staged !== after) return false;
  if (!isThere(cwd, path)) return after === null;
  return git.attempt(["hash-object", "--", path], { cwd }).stdout.toString().trim() === after;
}

/** Git would overwrite an ignored file without a word. */
function filesWhereFoldersGo(cwd: string, steps: readonly Step[]): string[] {
  const folders = new Set(steps.flatMap(({ path, before }) => (before === null ? foldersAbove(path) : [])));
  for (const { path } of steps) folders.delete(path);
  return [...folders].filter((folder) => kindOf(join(cwd, folder)) === "file");
}

function isThere(cwd: string, path: string): boolean {
  return kindOf(join(cwd, path)) !== null;
}
