// Reads git's patches as they are printed, so that a long history never has to fit in memory.
import type { Day } from "../core/text.ts";
import type { Git } from "../git/git.ts";
import { streamLines } from "./stream.ts";

export interface Commit {
  readonly id: string;
  readonly day: Day;
  readonly subject: string;
}

export interface Hunk {
  /** The number of its first line in the old file, and in the new. */
  readonly oldLine: number;
  readonly newLine: number;
  /** Each starts with "-", "+" or a space. */
  readonly lines: string[];
}

export interface FileDiff {
  /** Null in the output of `git diff`. */
  readonly commit: Commit | null;
  /** Empty for a file that was added, or deleted. */
  oldPath: string;
  newPath: string;
  oldBlob: string;
  readonly hunks: Hunk[];
}

/** A repository's or a user's settings must change neither the format nor what is run. */
export const PATCH_FORMAT = [
  "--patch",
  "--full-index",
  "--no-prefix",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-relative",
  "--inter-hunk-context=0",
  "--find-renames",
];
/** A file of this size was generated, so git may take it for binary and not compare it. */
const SETTINGS = ["-c", "diff.suppressBlankEmpty=false", "-c", "core.bigFileThreshold=512k"];
export const COMMIT_FORMAT = "--format=commit %H %as %s";

export function commitFrom(line: string): Commit | null {
  const [, id, day = "", subject = ""] = /^commit (\w+) (\S+) (.*)/s.exec(line) ?? [];
  return id ? { id, day, subject } : null;
}

/** `args` may use patterns in their paths. */
export async function* streamDiffs(git: Git, args: readonly string[], signal: AbortSignal): AsyncGenerator<FileDiff> {
  let commit: Commit | null = null;
  let file: FileDiff | undefined;
  for await (const lines of streamLines(git, [...SETTINGS, ...args], signal)) {
    for (const line of lines) {
      const hunk = file?.hunks.at(-1);
      if (hunk && /^[-+ ]/.test(line)) hunk.lines.push(line);
      else if (line.startsWith("commit ")) commit = commitFrom(line);
      else if (line.startsWith("diff --git ")) {
        if (file) yield file;
        file = { commit, oldPath: "", newPath: "", oldBlob: "", hunks: [] };
      } else if (file) readHeader(file, line);
    }
  }
  if (file) yield file;
}

function readHeader(file: FileDiff, line: string): void {
  const [, oldLine, newLine] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
  const path = line.replace(/^(?:[-+]{3}|rename \w+) |\t$/g, "").replace(/^\/dev\/null$/, "");
  if (oldLine) file.hunks.push({ oldLine: Number(oldLine), newLine: Number(newLine), lines: [] });
  else if (/^(?:---|rename from) /.test(line)) file.oldPath = path;
  else if (/^(?:\+\+\+|rename to) /.test(line)) file.newPath = path;
  else if (line.startsWith("index ")) file.oldBlob = line.slice("index ".length, line.indexOf(".."));
}
