import { posix } from "node:path";
import type { TreeEntry } from "../../git/objects.ts";
import type { ChangedFile } from "../forge.ts";

/** Ways to tell that a removed file and an added one are the same, surest first. */
const LIKENESSES: readonly ((entry: TreeEntry) => string)[] = [
  ({ id, path }) => `${id} ${posix.basename(path)}`,
  ({ id }) => id,
];

/** A rename is seen if `hints` has it, or if it changed no byte. */
export function diffTrees(
  before: readonly TreeEntry[],
  after: readonly TreeEntry[],
  hints: readonly ChangedFile[],
): ChangedFile[] {
  const removed = new Map(before.map((entry) => [entry.path, entry]));
  const added = new Map<string, TreeEntry>();
  const changes: ChangedFile[] = [];
  for (const entry of after) {
    const old = removed.get(entry.path);
    removed.delete(entry.path);
    if (!old) added.set(entry.path, entry);
    else if (old.id !== entry.id || old.mode !== entry.mode) changes.push({ path: entry.path, status: "modified" });
  }

  function pair(previousPath: string | undefined, path: string): void {
    if (previousPath === undefined || !added.has(path) || !removed.delete(previousPath)) return;
    added.delete(path);
    changes.push({ path, status: "renamed", previousPath });
  }

  for (const { previousPath, path } of hints) pair(previousPath, path);
  for (const likeness of LIKENESSES) {
    const candidates = pathsBy(likeness, removed.values());
    for (const entry of added.values()) pair(candidates.get(likeness(entry))?.shift(), entry.path);
  }
  for (const path of added.keys()) changes.push({ path, status: "added" });
  for (const path of removed.keys()) changes.push({ path, status: "removed" });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function pathsBy(keyOf: (entry: TreeEntry) => string, entries: Iterable<TreeEntry>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry)) ?? [];
    group.push(entry.path);
    groups.set(keyOf(entry), group);
  }
  return groups;
}
