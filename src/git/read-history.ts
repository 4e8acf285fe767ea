import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/errors.ts";
import type { Day } from "../core/text.ts";
import { changesBetween, type LoggedCommit, mergeBase, readLog, uncommittedChanges } from "./changes.ts";
import type { Git } from "./git.ts";
import type { History } from "./history.ts";
import { treeEntries } from "./objects.ts";

interface Dates {
  created: Day | null;
  lastUpdated: Day | null;
}

interface Past {
  readonly dates: ReadonlyMap<string, Dates>;
  /** From a path that is gone to the file's path now. */
  readonly renames: ReadonlyMap<string, string>;
}

/** The history of a commit or, without one, of the checkout, whose uncommitted edits count as changes. */
export function readHistory(git: Git, commit?: string): History {
  const boundary = shallowCommits(git);
  let past: Past | undefined;
  let shallow: boolean | undefined;
  function recall(): Past {
    past ??= readPast(git, resolveCommit(git, commit ?? "HEAD"), boundary);
    return past;
  }
  return {
    get shallow(): boolean {
      shallow ??= boundary.size > 0 || isTreeless(git);
      return shallow;
    },
    dates: (path) => recall().dates.get(path) ?? { created: null, lastUpdated: null },
    renamedTo: (path) => recall().renames.get(path) ?? null,
    formerPaths: () => [...recall().renames.keys()].sort(),
    changedSince: (ref) => changedSince(git, ref, commit, boundary.size > 0),
  };
}

/** The oldest commits of a shallow clone, each of which seems to add every file. */
function shallowCommits(git: Git): Set<string> {
  const file = join(git.gitDirectory, "shallow");
  return new Set(existsSync(file) ? readFileSync(file, "utf8").match(/\w+/g) : []);
}

/** Such a clone has the old commits but not their files' names, and so knows no more than a shallow one. */
function isTreeless(git: Git): boolean {
  return git.attempt(["config", "--get-regexp", "^remote\\..*\\.partialclonefilter$", "tree:"]).status === 0;
}

function resolveCommit(git: Git, ref: string): string | null {
  if (/^[-^]|\0/.test(ref)) return null;
  const { status, stdout } = git.attempt(["rev-parse", "--quiet", "--verify", `${ref}^{commit}`]);
  return status === 0 ? stdout.toString().trim() : null;
}

function readPast(git: Git, tip: string | null, boundary: ReadonlySet<string>): Past {
  if (tip === null || boundary.has(tip) || isTreeless(git)) return traceFiles([], []);
  const commits = readLog(git, tip).filter(({ id }) => !boundary.has(id));
  const paths = treeEntries(git, tip).map(({ path }) => path);
  return traceFiles(paths, commits);
}

/** Walks back in time, keeping track of what each of today's files was called. */
function traceFiles(paths: readonly string[], commits: readonly LoggedCommit[]): Past {
  const dates = new Map<string, Dates>(paths.map((path) => [path, { created: null, lastUpdated: null }]));
  const renames = new Map<string, string>();
  const pathNow = new Map(paths.map((path) => [path, path]));
  // A branch may edit a file under its old name after another has renamed it.
  const lateEdits = new Map<string, Day>();
  for (const { day, changes } of commits) {
    for (const { path, status, previousPath } of changes) {
      const current = pathNow.get(path);
      const known = dates.get(current ?? "");
      if (!known && status === "modified" && !lateEdits.has(path)) lateEdits.set(path, day);
      if (!current || !known || status === "removed") continue;
      known.lastUpdated ??= lateEdits.get(previousPath ?? "") ?? day;
      if (status === "added") known.created = day;
      if (previousPath === undefined) continue;
      pathNow.delete(path);
      pathNow.set(previousPath, current);
      if (!dates.has(previousPath) && !renames.has(previousPath)) renames.set(previousPath, current);
    }
  }
  return { dates, renames };
}

/** Counted from where the two histories part, so that what happened only on `ref` is left out. */
function changedSince(git: Git, ref: string, commit: string | undefined, shallow: boolean): Set<string> {
  const since = resolveCommit(git, ref);
  if (since === null) {
    const remedy = shallow
      ? 'This clone is shallow: run "git fetch --unshallow --tags", or check out with "fetch-depth: 0".'
      : "Check its spelling, or fetch it.";
    throw new InputError(`Git knows no branch, tag or commit "${ref}". ${remedy}`);
  }
  const tip = resolveCommit(git, commit ?? "HEAD") ?? since;
  const committed = changesBetween(git, mergeBase(git, since, tip) ?? since, tip)
    .filter(({ status }) => status !== "removed")
    .map(({ path }) => path);
  return new Set(commit === undefined ? [...committed, ...uncommitted(git)] : committed);
}

function uncommitted(git: Git): string[] {
  return uncommittedChanges(git).flatMap(({ path, removed }) => (removed ? [] : path));
}
