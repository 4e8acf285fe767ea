import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../core/collections.ts";
import { InputError, ifReadable } from "../core/errors.ts";
import { decodeText, isSafePath } from "../core/files.ts";
import { lazy } from "../core/lazy.ts";
import { changesBetween, mergeBase, uncommittedChanges } from "./changes.ts";
import type { Git } from "./git.ts";
import type { History, Revision } from "./history.ts";
import { readLog } from "./log.ts";
import { ignoredRevisions, isMechanical } from "./mechanical.ts";
import { entriesAt, readBlob, treeEntries } from "./objects.ts";
import { readVersions } from "./read-versions.ts";
import { type FileEvent, traceFiles } from "./trace-files.ts";

/** The history of a commit or, without one, of the checkout, whose uncommitted edits count as changes. */
export function readHistory(git: Git, commit?: string): History {
  const boundary = shallowCommits(git);
  const isShallow = lazy(() => boundary.size > 0 || isTreeless(git));
  const ignored = lazy(() => ignoredRevisions(git, commit));
  const past = lazy(() => {
    const tip = resolveCommit(git, commit ?? "HEAD");
    if (tip === null || boundary.has(tip) || isTreeless(git)) return { commits: [], ...traceFiles([], []) };
    const commits = readLog(git, tip).filter(({ id }) => !boundary.has(id));
    const paths = treeEntries(git, tip).map(({ path }) => path);
    return { commits, ...traceFiles(paths, commits) };
  });
  const editsByCommit = lazy(() => {
    const edits = [...past().events].flatMap(([path, events]) =>
      events.filter(changesContent).map(({ commit }) => ({ path, id: commit.id })),
    );
    return groupBy(edits, ({ id }) => id);
  });
  const eventsOf = (path: string): readonly FileEvent[] => past().events.get(path) ?? [];
  const creationOf = (path: string): FileEvent | undefined =>
    eventsOf(path).findLast(({ change }) => change.status === "added");

  function updatesOf(path: string): FileEvent[] {
    const creation = creationOf(path);
    const isReviewed = ({ commit }: FileEvent): boolean => !ignored().has(commit.id) && !isMechanical(commit.message);
    return eventsOf(path).filter((event) => event === creation || (changesContent(event) && isReviewed(event)));
  }

  function blobAt(path: string, id: string): string | undefined {
    const events = eventsOf(path);
    const own = events.find(({ commit }) => commit.id === id);
    if (own) return own.change.after;
    if (!isSafePath(path) || resolveCommit(git, id) === null) return undefined;
    const { commits } = past();
    const sequence = commits.length - commits.findIndex((commit) => commit.id === id);
    const later = events.filter((event) => event.sequence > sequence).at(-1)?.change;
    if (later?.status === "added") return undefined;
    const name = later?.previousPath ?? later?.path ?? path;
    return entriesAt(git, id, [name]).find((entry) => entry.path === name)?.id;
  }

  return {
    get shallow(): boolean {
      return isShallow();
    },
    dates: (path) => ({
      created: creationOf(path)?.commit.day ?? null,
      lastUpdated: updatesOf(path)[0]?.commit.day ?? null,
    }),
    revisions: (path) => eventsOf(path).filter(changesContent).map(asRevision),
    updates: (path) => updatesOf(path).map(asRevision),
    changedBy: (id) => (editsByCommit().get(id) ?? []).map(({ path }) => path),
    textAt(path, id) {
      const bytes = readBlob(git, blobAt(path, id) ?? "");
      return bytes && ifReadable(() => decodeText(bytes, path));
    },
    versionsAt: (places) => readVersions(git, places),
    renamedTo: (path) => past().renames.get(path) ?? null,
    formerPaths: () => [...past().renames.keys()].sort(),
    untracedPaths: () => [...new Set(past().commits.flatMap(({ untraced = [] }) => untraced))].sort(),
    changedSince: (ref) => changedSince(git, ref, commit, boundary.size > 0),
  };
}

/** A move or a new mode leaves the content as it was. */
function changesContent({ change }: FileEvent): boolean {
  return change.before !== change.after;
}

function asRevision({ commit: { id, day, message }, change: { path, after }, sequence }: FileEvent): Revision {
  return { id, day, subject: message.split("\n", 1)[0] ?? "", message, blob: after, path, sequence };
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

export function resolveCommit(git: Git, ref: string): string | null {
  if (/^[-^]|\0/.test(ref)) return null;
  const { status, stdout } = git.attempt(["rev-parse", "--quiet", "--verify", `${ref}^{commit}`]);
  return status === 0 ? stdout.toString().trim() : null;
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
