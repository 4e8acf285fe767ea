import { spawn } from "node:child_process";
import { once } from "node:events";
import { InputError, Interrupted } from "../core/errors.ts";
import type { Git } from "../git/git.ts";
import { GitKilled, gitFailure, gitInvocation } from "../git/spawn.ts";

/** For a command whose paths are patterns. Git otherwise takes ours literally. */
export const PATTERN_PATHS = { env: { GIT_LITERAL_PATHSPECS: "0" } };

export class MissingVersions extends InputError {
  constructor() {
    super("This partial clone lacks the history of the code's files. Use a clone made without --filter.");
  }
}

/** Git's output as it is printed. In batches, since awaiting each of a million lines takes longer than git does. */
export async function* streamLines(git: Git, args: readonly string[], signal: AbortSignal): AsyncGenerator<string[]> {
  const invocation = gitInvocation(git.directory, args, PATTERN_PATHS);
  const child = spawn("git", invocation.args, { ...invocation.options, stdio: "pipe" });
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
    const [status, endedBy] = await closed;
    if (status !== 0) throw failureOf(args.includes("log") ? "log" : "diff", status, endedBy, stderr);
  } finally {
    child.kill();
  }
}

function failureOf(command: string, status: number | null, endedBy: string | null, stderr: string): Error {
  // An older git starts to fetch what it lacks, and may die of writing to the fetch that we forbid.
  if (endedBy === "SIGPIPE" || /promisor|lazy fetching|unable to read [\da-f]{40}/.test(stderr))
    return new MissingVersions();
  if (endedBy === "SIGINT" || endedBy === "SIGTERM") return new Interrupted("The run was stopped.");
  if (status === null) return new GitKilled(`Git did not finish: it was ended by ${endedBy}.`);
  return gitFailure(command, { status, stderr, stdout: Buffer.alloc(0) });
}
