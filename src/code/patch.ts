// Reads git's patches as they are printed, so that a long history never has to fit in memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { InputError, Interrupted } from "../core/errors.ts";
import type { Day } from "../core/text.ts";
import type { Git } from "../git/git.ts";
import { gitFailure, gitInvocation } from "../git/spawn.ts";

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
/** For a command whose paths are patterns. Git otherwise takes ours literally. */
export const PATTERN_PATHS = { env: { GIT_LITERAL_PATHSPECS: "0" } };
export const COMMIT_FORMAT = "--format=commit %H %as %s";

export function commitFrom(line: string): Commit | null {
  const [, id, day = "", subject = ""] = /^commit (\w+) (\S+) (.*)/s.exec(line) ?? [];
  return id ? { id, day, subject } : null;
}

/** `args` may use patterns in their paths. */
export async function* streamDiffs(git: Git, args: readonly string[], signal: AbortSignal): AsyncGenerator<FileDiff> {
  let commit: Commit | null = null;
  let file: FileDiff | undefined;
  for await (const lines of streamLines(git, ["-c", "diff.suppressBlankEmpty=false", ...args], signal)) {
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

/** In batches, since awaiting each of several million lines would take longer than git does. */
export async function* streamLines(git: Git, args: readonly string[], signal: AbortSignal): AsyncGenerator<string[]> {
  const invocation = gitInvocation(git.directory, args, PATTERN_PATHS);
  const child = spawn("git", invocation.args, { env: invocation.env, stdio: "pipe", windowsHide: true });
  const closed = once(child, "close");
  let [rest, stderr] = ["", ""];
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  try {
    for await (const chunk of child.stdout.setEncoding("utf8")) {
      if (signal.aborted) throw new Interrupted("The run was stopped.");
      const lines = String(chunk).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      yield lines;
    }
    const [status] = await closed;
    if (status !== 0 && /promisor|lazy fetching/.test(stderr))
      throw new InputError(
        "This partial clone lacks the history of the code's files. Use a clone made without --filter.",
      );
    if (status !== 0)
      throw gitFailure(args.includes("log") ? "log" : "diff", { status, stderr, stdout: Buffer.alloc(0) });
  } finally {
    child.kill();
  }
}
