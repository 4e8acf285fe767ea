import type { ChangedFile } from "../../../src/forge/forge.ts";
import { linesOf, mergeLines } from "./merge-lines.ts";

export interface File {
  readonly bytes: Buffer;
  readonly mode: string;
}

export type Tree = ReadonlyMap<string, File>;

/** Null deletes a file. */
export type Files = Record<string, string | Buffer | null>;

export function withFiles(tree: Tree, files: Files): Tree {
  const changed = new Map(tree);
  for (const [path, content] of Object.entries(files)) {
    if (content === null) changed.delete(path);
    else changed.set(path, { bytes: Buffer.from(content), mode: tree.get(path)?.mode ?? "100644" });
  }
  return changed;
}

export function changesBetween(before: Tree, after: Tree): ChangedFile[] {
  const moves = renames(before, after);
  const origins = new Map([...moves].map(([from, to]) => [to, from]));
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((path): ChangedFile[] => {
    if (moves.has(path) || isSame(before.get(path), after.get(path))) return [];
    if (origins.has(path)) return [{ path, status: "renamed", previousPath: origins.get(path) }];
    return [{ path, status: !before.has(path) ? "added" : after.has(path) ? "modified" : "removed" }];
  });
}

/** Null if they conflict, unless `theirsWins`. An edit follows a file that the other side moved. */
export function mergeTrees(ancestor: Tree, ours: Tree, theirs: Tree, theirsWins = false): Tree | null {
  const sides = [ancestor, ours, theirs].map((tree) => new Map(tree));
  const [ourMoves, theirMoves] = [renames(ancestor, ours), renames(ancestor, theirs)];
  for (const [from, to] of new Map([...ourMoves, ...theirMoves])) {
    const [here, there] = [ourMoves.get(from) ?? from, theirMoves.get(from) ?? from];
    const isDisputed = !ours.has(here) || !theirs.has(there) || ![from, to].includes(here);
    if (isDisputed && !theirsWins) return null;
    [from, here, there].forEach((path, side) => {
      const file = sides[side].get(path);
      sides[side].delete(path);
      if (file) sides[side].set(to, file);
    });
  }

  const merged = new Map<string, File>();
  for (const path of new Set(sides.flatMap((side) => [...side.keys()]))) {
    const [old, our, their] = sides.map((side) => side.get(path));
    const file = mergeFile(old, our, their);
    if (file === "conflict" && !theirsWins) return null;
    const kept = file === "conflict" ? their : file;
    if (kept) merged.set(path, kept);
  }
  return merged;
}

function mergeFile(old?: File, ours?: File, theirs?: File): File | undefined | "conflict" {
  if (isSame(old, theirs) || isSame(ours, theirs)) return ours;
  if (isSame(old, ours)) return theirs;
  if (!old || !ours || !theirs) return "conflict";
  const text = mergeLines(String(old.bytes), String(ours.bytes), String(theirs.bytes));
  return text === null ? "conflict" : { ...ours, bytes: Buffer.from(text) };
}

export function isSame(a?: File, b?: File): boolean {
  return a === b || (!!a && !!b && a.bytes.equals(b.bytes));
}

/** As in git, a file that went has moved to one that came if they have half their bytes in common. */
function renames(before: Tree, after: Tree): Map<string, string> {
  const added = new Map([...after].filter(([path]) => !before.has(path)));
  const moves = new Map<string, string>();
  for (const [from, old] of before) {
    const to = after.has(from) ? undefined : [...added].find(([, file]) => similarity(old, file) >= 0.5)?.[0];
    if (to === undefined) continue;
    moves.set(from, to);
    added.delete(to);
  }
  return moves;
}

function similarity(a: File, b: File): number {
  const known = new Set(linesOf(String(a.bytes)));
  const shared = linesOf(String(b.bytes)).filter((line) => known.has(line));
  return shared.join("").length / Math.max(a.bytes.length, b.bytes.length);
}
