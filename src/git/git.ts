import { resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { memoize } from "../core/lazy.ts";
import { askGit, type BatchRequest } from "./batch.ts";
import {
  complaintOf,
  GitMissing,
  type GitOptions,
  type GitResult,
  gitFailure,
  gitInvocation,
  spawnGit,
} from "./spawn.ts";

/** A checkout, seen from the folder that holds the site. Paths are relative to that folder. */
export interface Git {
  readonly directory: string;
  /** The top of the working tree. */
  readonly root: string;
  /** From `root` to `directory`: "", or a path that ends in a slash. */
  readonly prefix: string;
  /** The one that all worktrees share. */
  readonly gitDirectory: string;
  /** This worktree's own, where git notes a merge or a rebase that is under way. */
  readonly stateDirectory: string;
  /** Standard output, without its last line break. Throws `SystemicError` if git fails. */
  run(args: readonly string[], options?: GitOptions): string;
  /** For a command whose failure is an answer. */
  attempt(args: readonly string[], options?: GitOptions): GitResult;
  /** For a command that answers requests on its input until that ends. Its process may be kept for the next. */
  batch(args: readonly string[], request: BatchRequest): GitResult;
}

class NoRepository extends InputError {}

/** Null if there is no git or no checkout. One that git refuses to open is an error, since it has a history. */
export function findGit(directory: string): Git | null {
  try {
    return requireGit(directory);
  } catch (error) {
    if (error instanceof NoRepository || error instanceof GitMissing) return null;
    throw error;
  }
}

export function requireGit(folder: string): Git {
  const directory = resolve(folder);
  const attempt: Git["attempt"] = (args, options) => spawnGit(directory, args, options);
  const found = attempt([
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-common-dir",
    "--git-dir",
    "--show-prefix",
  ]);
  if (found.status !== 0) throw refusal(directory, found);
  const [root = "", gitDirectory = "", stateDirectory = "", prefix = ""] = found.stdout.toString().split("\n");
  // An option that rev-parse does not know is printed back.
  if (root.startsWith("--")) throw new NoRepository("This git is too old. Install git 2.38 or later.");
  const invocationOf = memoize((args: string) => gitInvocation(directory, args.split("\0")));
  return {
    directory,
    root,
    prefix,
    gitDirectory,
    stateDirectory,
    attempt,
    batch: (args, request) => askGit(invocationOf(args.join("\0")), request),
    run(args, options) {
      const result = attempt(args, options);
      if (result.status !== 0) throw gitFailure(args.find((arg) => /^[a-z-]{3,}$/.test(arg)) ?? "", result);
      return result.stdout.toString().replace(/\n$/, "");
    },
  };
}

/** A value for each open checkout, made when it is first needed. */
export function perGit<Value>(make: () => Value): (git: Git) => Value {
  return memoize((_: Git) => make(), new WeakMap());
}

function refusal(directory: string, result: GitResult): InputError {
  const { stderr } = result;
  if (/dubious ownership|unsafe repository/.test(stderr)) {
    const remedy = /git config --global --add safe\.directory .*/.exec(stderr)?.[0] ?? "git config safe.directory";
    return new InputError(`Git will not open ${directory}, as another user owns it. If you trust it, run: ${remedy}`);
  }
  if (/cannot change to/.test(stderr)) return new NoRepository(`${directory} is not a folder. Check the path.`);
  if (/not a git repository/.test(stderr)) {
    return new NoRepository(
      `${directory} is not in a git repository. Run "git init" there and commit the pages, or name a checkout with -C.`,
    );
  }
  if (/must be run in a work tree|bare repository/.test(stderr)) {
    return new NoRepository(`${directory} has no checked-out files. Clone it, and work in the clone.`);
  }
  return new InputError(`Git cannot open ${directory}: ${complaintOf(result)}`);
}

/** The fields of output that was asked for with `-z`. */
export function fieldsOf(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/** The ref that a symbolic one, such as HEAD, names. Empty if it names none. */
export function targetOf(git: Git, ref: string): string {
  return git.attempt(["symbolic-ref", "--quiet", ref]).stdout.toString().trim();
}
