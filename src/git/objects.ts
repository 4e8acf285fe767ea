import { randomUUID } from "node:crypto";
import { fieldsOf, type Git } from "./git.ts";
import { gitFailure } from "./spawn.ts";

/** A file, a symbolic link (mode 120000) or a submodule (160000). */
export interface TreeEntry {
  readonly path: string;
  readonly mode: string;
  readonly id: string;
}

interface GitObject {
  readonly id: string;
  readonly type: string;
  readonly bytes: Buffer;
}

/** Only a full id is passed on to git, which would take other text for an option or a search. */
export function isObjectId(text: string): boolean {
  return /^[0-9a-f]{40}(?:[0-9a-f]{24})?$/.test(text);
}

export function hasCommit(git: Git, commit: string): boolean {
  return readCommit(git, commit) !== null;
}

export function readCommit(git: Git, commit: string): { tree: string; message: string } | null {
  const [object] = isObjectId(commit) ? readObjects(git, [commit]) : [];
  if (object?.type !== "commit") return null;
  const text = object.bytes.toString();
  return { tree: text.slice("tree ".length, text.indexOf("\n")), message: text.slice(text.indexOf("\n\n") + 2) };
}

/** Everything under a folder, at any depth. */
export function treeEntries(git: Git, commit: string, folder = ""): TreeEntry[] {
  return entriesAt(git, commit, [folder === "" ? "." : folder.replace(/\/?$/, "/")]);
}

/** The files that have these paths, or lie under them. */
export function entriesAt(git: Git, commit: string, paths: readonly string[]): TreeEntry[] {
  return listTree(git, ["-r", "--end-of-options", commit, ...paths]);
}

export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function listTree(git: Git, args: readonly string[]): TreeEntry[] {
  return fieldsOf(git.run(["ls-tree", "-z", ...args])).map((line) => {
    const tab = line.indexOf("\t");
    return { path: line.slice(tab + 1), mode: line.slice(0, 6), id: line.slice(line.indexOf(" ", 7) + 1, tab) };
  });
}

/** Null if the clone does not hold it. */
export function readBlob(git: Git, id: string): Buffer | null {
  return readBlobs(git, [id]).get(id) ?? null;
}

/** In one process. A partial clone may stop at the first that it lacks, so put the one that matters first. */
export function readBlobs(git: Git, ids: readonly string[]): Map<string, Buffer> {
  const asked = ids.filter(isObjectId);
  const objects = readObjects(git, asked);
  const blobs = new Map<string, Buffer>();
  for (const [index, id] of asked.entries()) {
    const object = objects[index];
    if (object?.type === "blob") blobs.set(id, object.bytes);
  }
  return blobs;
}

export function readObjects(git: Git, ids: readonly string[]): (GitObject | null)[] {
  // Git's answer to a name that no object has, and no file holds, shows where the rest ends.
  const last = randomUUID();
  const request = { input: [...ids, last, ""].join("\n"), ending: `${last} missing\n` };
  const result = git.batch(["cat-file", "--batch"], request);
  if (result.status !== 0 && !/promisor|lazy fetching/.test(result.stderr)) throw gitFailure("cat-file", result);
  const { stdout } = result;
  const objects: (GitObject | null)[] = [];
  for (let start = 0, end = stdout.indexOf("\n"); end >= 0; end = stdout.indexOf("\n", start)) {
    // A name that git does not know is printed back, and may hold spaces.
    const [, id = "", type = "", size] = /^(\w+) (\w+) (\d+)$/.exec(stdout.toString("latin1", start, end)) ?? [];
    start = end + 1;
    objects.push(size === undefined ? null : { id, type, bytes: stdout.subarray(start, start + Number(size)) });
    if (size !== undefined) start += Number(size) + 1;
  }
  return objects.slice(0, ids.length);
}
