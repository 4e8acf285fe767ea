import { spawnSync } from "node:child_process";
import { InputError, Interrupted, SystemicError } from "../core/errors.ts";
import { clip, oneLine } from "../core/text.ts";

export interface GitOptions {
  readonly input?: string | Buffer;
  readonly env?: NodeJS.ProcessEnv;
  /** Where it runs, if not in the site's folder. */
  readonly cwd?: string;
  /** It finishes even if our process group is killed, and so leaves no lock file and no half-written page. */
  readonly writes?: boolean;
}

export interface GitResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

export class GitMissing extends InputError {
  constructor() {
    super("Git was not found. Install it (https://git-scm.com/downloads) and put it on the PATH.");
  }
}

/** Git had no chance to remove its lock files. */
export class GitKilled extends SystemicError {}

/** More would overrun a command line on Windows. */
export const MAX_PATH_ARGUMENTS = 100;

/** The user's settings that would run a program of theirs, or change what we read and write. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.quotePath=false",
  "core.filesRefLockTimeout=3000",
  "core.packedRefsTimeout=3000",
  "i18n.commitEncoding=UTF-8",
  "log.showSignature=false",
  "log.follow=false",
  "submodule.recurse=false",
  "merge.renames=true",
  // Retiring the only snapshot would count as renaming TODO/, and make the next campaign's first PR conflict.
  "merge.directoryRenames=false",
].flatMap((setting) => ["-c", setting]);

/** A hook hands these down, and they would point us at its repository or its index. */
const INHERITED =
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS|DIFF_OPTS)$/i;

const ENVIRONMENT = {
  LC_ALL: "C",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  // A partial clone would fetch what it lacks, a request at a time. Older gits ignore the first of these.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
};

export interface GitInvocation {
  readonly args: readonly string[];
  readonly options: { readonly env: NodeJS.ProcessEnv; readonly windowsHide: boolean; readonly detached: boolean };
}

/** How a process ended. `error` is set if it could not be run. */
interface Exit {
  readonly status: number | null;
  readonly signal: string | null;
  readonly error?: { readonly code?: string; readonly message: string };
  readonly stdout: Buffer;
  readonly stderr: Buffer | string;
}

/** How git is started, whether we wait for it or stream from it. */
export function gitInvocation(directory: string, args: readonly string[], options: GitOptions = {}): GitInvocation {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  return {
    args: ["-C", options.cwd ?? directory, ...SETTINGS, ...args],
    options: {
      env: { ...inherited, ...ENVIRONMENT, ...options.env },
      windowsHide: true,
      detached: options.writes === true && process.platform !== "win32",
    },
  };
}

export function spawnGit(directory: string, args: readonly string[], options: GitOptions = {}): GitResult {
  return spawnInvocation(gitInvocation(directory, args, options), options.input);
}

export function spawnInvocation({ args, options }: GitInvocation, input?: string | Buffer): GitResult {
  return resultOf(spawnSync("git", args, { ...options, input, maxBuffer: Number.POSITIVE_INFINITY }));
}

/** Throws if git did not get to exit. */
export function resultOf({ error, status, signal, stdout, stderr }: Exit): GitResult {
  if (status !== null) return { status, stdout, stderr: stderr.toString() };
  if (error?.code === "ENOENT") throw new GitMissing();
  if (signal === "SIGINT" || signal === "SIGTERM") throw new Interrupted("The run was stopped.");
  if (error) throw new SystemicError(`Git did not finish: ${error.message}.`);
  throw new GitKilled(`Git did not finish: it was ended by ${signal}.`);
}

/** Git's own words, as one sentence. */
export function complaintOf({ stderr, status }: GitResult): string {
  const words = oneLine(stderr.replace(/^(fatal|error|warning): /gm, "")).replace(/\.$/, "");
  return `${clip(words, 600) || `it exited with ${status}`}.`;
}

export function gitFailure(command: string, result: GitResult): SystemicError {
  const remedy = /promisor|lazy fetching/.test(result.stderr)
    ? " This partial clone lacks a file, and ContentHawk never fetches: use a clone made without --filter."
    : "";
  return new SystemicError(`git ${command} failed: ${complaintOf(result)}${remedy}`);
}
