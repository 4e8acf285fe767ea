// Folders as git stores them. Most of a commit's are the same as its parent's, so each is read only once.
import { createCache } from "../core/cache.ts";
import { unique } from "../core/collections.ts";
import { SystemicError } from "../core/errors.ts";
import { type Git, perGit } from "./git.ts";
import { readCommit, readObjects, type TreeEntry } from "./objects.ts";
import { ownCommits } from "./own-commits.ts";
import { gitFailure } from "./spawn.ts";

export const FOLDER = "040000";
export const SUBMODULE = "160000";

export type Entry = Omit<TreeEntry, "path">;
/** By name. A name need not be UTF-8, so it has one character for each of its bytes. */
export type Tree = ReadonlyMap<string, Entry>;

/** A null entry is a file that is not there. */
export interface Difference {
  readonly path: string;
  readonly before: Entry | null;
  readonly after: Entry | null;
}

const MAX_CACHED_ENTRIES = 30_000;
const cacheOf = perGit(() => createCache<Tree>(MAX_CACHED_ENTRIES, ({ size }) => size));
const commitTrees = perGit(() => createCache<string>(100));
const NOT_ASCII = /\P{ASCII}/u;

export function namesIn(path: string): string[] {
  return (NOT_ASCII.test(path) ? Buffer.from(path).toString("latin1") : path).split("/").filter(Boolean);
}

function textOf(name: string): string {
  return NOT_ASCII.test(name) ? Buffer.from(name, "latin1").toString() : name;
}

export function treeOf(git: Git, commit: string): string {
  const cache = commitTrees(git);
  const tree = cache.get(commit) ?? (ownCommits(git).get(commit) ?? readCommit(git, commit))?.tree;
  if (!tree) throw new SystemicError(`This clone has no commit ${commit}. Fetch it, and run again.`);
  return cache.set(commit, tree);
}

/** What is not a folder holds nothing. */
export function readFolder(git: Git, entry: Entry | null): Tree {
  if (entry?.mode !== FOLDER) return new Map();
  const cache = cacheOf(git);
  return cache.get(entry.id) ?? cache.set(entry.id, readTree(git, entry.id));
}

function readTree(git: Git, id: string): Tree {
  const [object] = readObjects(git, [id]);
  if (!object)
    throw new SystemicError(
      `This clone lacks the folder ${id}, and ContentHawk never fetches: use a clone made without --filter.`,
    );
  const { bytes } = object;
  const tree = new Map<string, Entry>();
  // Each entry is a mode, a space, a name, a zero and the id's bytes.
  for (let start = 0; start < bytes.length; ) {
    const [space, zero] = [bytes.indexOf(32, start), bytes.indexOf(0, start)];
    const mode = bytes.toString("latin1", start, space).padStart(6, "0");
    start = zero + 1 + id.length / 2;
    tree.set(bytes.toString("latin1", space + 1, zero), { mode, id: bytes.toString("hex", zero + 1, start) });
  }
  return tree;
}

export function writeFolder(git: Git, tree: Tree): Entry {
  const typeOf = (mode: string): string => (mode === FOLDER ? "tree" : mode === SUBMODULE ? "commit" : "blob");
  const lines = Array.from(tree, ([name, { mode, id }]) => `${mode} ${typeOf(mode)} ${id}\t${name}\0`);
  const input = Buffer.from(`${lines.join("")}\0`, "latin1");
  const result = git.batch(["mktree", "--batch", "--missing", "-z"], { input, ending: "\n" });
  if (result.status !== 0) throw gitFailure("mktree", result);
  const id = result.stdout.toString().trim();
  cacheOf(git).set(id, tree);
  return { mode: FOLDER, id };
}

/** The top of the repository, which may be above the site's folder. */
export function rootOf(git: Git, commit: string): Entry {
  return { mode: FOLDER, id: treeOf(git, commit) };
}

export function entryAt(git: Git, commit: string, path: string): Entry | null {
  let entry: Entry | null = rootOf(git, commit);
  for (const name of namesIn(git.prefix + path)) entry = readFolder(git, entry).get(name) ?? null;
  return entry;
}

/** Everything under a folder, at any depth, in no order. */
export function entriesUnder(git: Git, commit: string, folder = ""): TreeEntry[] {
  const entries: TreeEntry[] = [];
  const visit = (parent: Entry | null, above: string): void => {
    for (const [name, entry] of readFolder(git, parent)) {
      if (entry.mode === FOLDER) visit(entry, `${above}${textOf(name)}/`);
      else entries.push({ path: above + textOf(name), mode: entry.mode, id: entry.id });
    }
  };
  visit(entryAt(git, commit, folder), folder.replace(/(?<=[^/])$/, "/"));
  return entries;
}

/** What is not the same in two folders, at any depth, with paths relative to them. A rename is two differences. */
export function differences(git: Git, from: Entry | null, to: Entry | null, above = ""): Difference[] {
  const [old, fresh] = [readFolder(git, from), readFolder(git, to)];
  const isChanged = (name: string): boolean =>
    old.get(name)?.id !== fresh.get(name)?.id || old.get(name)?.mode !== fresh.get(name)?.mode;
  const names = unique([...old.keys(), ...fresh.keys()].filter(isChanged)).sort();
  return names.flatMap((name) => {
    const [path, one, other] = [above + textOf(name), old.get(name) ?? null, fresh.get(name) ?? null];
    const [before, after] = [unlessFolder(one), unlessFolder(other)];
    return [...(before || after ? [{ path, before, after }] : []), ...differences(git, one, other, `${path}/`)];
  });
}

/** The files under the site's folder that differ between two commits. */
export function pathsBetween(git: Git, from: string, to: string): string[] {
  return differences(git, entryAt(git, from, ""), entryAt(git, to, "")).map(({ path }) => path);
}

function unlessFolder(entry: Entry | null): Entry | null {
  return entry?.mode === FOLDER ? null : entry;
}
