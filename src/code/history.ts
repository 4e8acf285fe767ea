// How the code changed, newest first: what is not committed yet, and then the commits.
import { heldObjects } from "../git/diff.ts";
import { MAX_PATH_ARGUMENTS } from "../git/spawn.ts";
import type { Codebase } from "./codebase.ts";
import { COMMIT_FORMAT, type Commit, commitFrom, type FileDiff, PATCH_FORMAT, streamDiffs } from "./patch.ts";
import { MissingVersions, streamLines } from "./stream.ts";

/** Null stands for work that is not committed yet. */
export interface Deletion {
  readonly commit: Commit | null;
  readonly path: string;
}

const deletionsRead = new WeakMap<Codebase, Promise<Deletion[]>>();

/** It reads no file, and so a move counts as a deletion. */
export function deletionsIn(codebase: Codebase, signal: AbortSignal): Promise<Deletion[]> {
  const deletions = deletionsRead.get(codebase) ?? readDeletions(codebase, signal);
  deletionsRead.set(codebase, deletions);
  return deletions;
}

async function readDeletions(codebase: Codebase, signal: AbortSignal): Promise<Deletion[]> {
  const deletions: Deletion[] = [];
  for (const command of commandsOf(codebase)) {
    let commit: Commit | null = null;
    const args = [...command, "--name-status", "--no-renames", "--diff-filter=D", "--no-color", "--"];
    for await (const lines of streamLines(codebase.git, args, signal)) {
      for (const line of lines) {
        if (line.startsWith("D\t")) deletions.push({ commit, path: line.slice(2) });
        else commit = commitFrom(line) ?? commit;
      }
    }
  }
  return deletions;
}

/** The changes that took lines from the files which match some pathspecs, without context. */
export async function* editsIn(
  codebase: Codebase,
  pathspecs: readonly string[],
  signal: AbortSignal,
): AsyncGenerator<FileDiff> {
  const options = [...PATCH_FORMAT, "--unified=0", "--diff-filter=DMR", "--", ...pathspecs];
  for (const command of commandsOf(codebase)) yield* streamDiffs(codebase.git, [...command, ...options], signal);
}

/**
 * Git gives up at the first version of a file that the clone lacks. If only a few files have such gaps, as in a clone
 * that leaves out large files, `read` is tried again with pathspecs that exclude them.
 */
export async function withoutMissingFiles<Result>(
  codebase: Codebase,
  { pathspecs, signal }: { readonly pathspecs: readonly string[]; readonly signal: AbortSignal },
  read: (pathspecs: readonly string[]) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(pathspecs);
  } catch (error) {
    if (!(error instanceof MissingVersions)) throw error;
    const missing = await filesWithGaps(codebase, pathspecs, signal);
    const present = new Set(codebase.paths);
    const isMostOfTheCode = missing.filter((path) => present.has(path)).length * 10 > present.size;
    if (missing.length > MAX_PATH_ARGUMENTS || isMostOfTheCode) throw error;
    return read([...pathspecs, ...missing.map((path) => `:(exclude,literal)${path}`)]);
  }
}

async function filesWithGaps(codebase: Codebase, pathspecs: readonly string[], signal: AbortSignal): Promise<string[]> {
  const held = heldObjects(codebase.git);
  const paths = new Set<string>();
  for (const command of commandsOf(codebase)) {
    const args = [...command, "--raw", "--no-abbrev", "--no-renames", "--no-color", "--", ...pathspecs];
    for await (const lines of streamLines(codebase.git, args, signal)) {
      for (const line of lines) {
        const [, path = "", ...ids] = /^:(?=.*\t(.+))\d+ (?!160000)\d+ (\w+) (\w+)/.exec(line) ?? [];
        if (ids.some((id) => /[^0]/.test(id) && !held.has(id))) paths.add(path);
      }
    }
  }
  return [...paths];
}

function commandsOf({ tip, base, onDisk }: Codebase): string[][] {
  const log = ["log", "--no-merges", "--full-history", "--date-order", "--no-notes", COMMIT_FORMAT];
  // Unlike `git diff`, this reads no file that it was not asked about.
  const uncommitted = ["diff-index", tip];
  return [...(onDisk ? [uncommitted] : []), [...log, base ? `${base}..${tip}` : tip]];
}
