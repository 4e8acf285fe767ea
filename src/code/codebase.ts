import { lstatSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inBatches, unique } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { mergeBase } from "../git/changes.ts";
import { fieldsOf, findGit, type Git, requireGit } from "../git/git.ts";
import { readBlobs, treeEntries } from "../git/objects.ts";
import { readHistory, resolveCommit } from "../git/read-history.ts";
import { PATTERN_PATHS } from "./stream.ts";

export interface CodeLocation {
  /** The site's folder. */
  readonly directory: string;
  /** The commit that the site was read from. Without one, the files on disk are read. */
  readonly commit?: string;
  /** Another checkout that holds the code, relative to `directory`. It is read as it is on disk. */
  readonly code?: string;
  /** Only what happened after this ref counts. */
  readonly since?: string;
}

/** A whole repository, even if the site is one folder of it. Paths are relative to its top. */
export interface Codebase {
  readonly git: Git;
  /** From the top to the site's folder. Null if the site is in another repository. */
  readonly sitePrefix: string | null;
  readonly tip: string;
  /** Where the history of `tip` parts from `since`. */
  readonly base: string | null;
  /** Whether uncommitted work counts. */
  readonly onDisk: boolean;
  readonly paths: readonly string[];
  /** Binary files are passed over. */
  read(paths: readonly string[]): Iterable<{ readonly path: string; readonly text: string }>;
}

const UNSHALLOW = 'Run "git fetch --unshallow --tags", or check out with "fetch-depth: 0".';
const FILES_AT_ONCE = 500;

/** Throws `InputError` if the history is not there, since "nothing found" would then be untrue. */
export function openCodebase({ directory, commit, code, since }: CodeLocation): Codebase {
  const folder = resolve(directory, code ?? ".");
  const found = findGit(folder);
  if (!found) {
    throw new InputError(
      `Comparing pages with code needs the code's git history, and ${folder} is not a git checkout. ` +
        "Run it in a clone, or name one with the option code.",
    );
  }
  const git = requireGit(found.root);
  const onDisk = code !== undefined || commit === undefined;
  const tip = resolveCommit(git, onDisk ? "HEAD" : commit);
  if (!tip && onDisk) throw new InputError(`${git.root} has no commit, and so no history. Commit the code first.`);
  if (!tip) throw new InputError(`This checkout's history lacks the default branch's latest commit. Run "git fetch".`);
  return {
    git,
    sitePrefix: code === undefined ? found.prefix : null,
    tip,
    base: baseOf(git, tip, since),
    onDisk,
    ...(onDisk ? filesOnDisk(git) : filesAt(git, tip)),
  };
}

function baseOf(git: Git, tip: string, since: string | undefined): string | null {
  const { shallow } = readHistory(git);
  if (since === undefined) {
    if (shallow) throw new InputError(`This clone is shallow, and lacks the history of the code. ${UNSHALLOW}`);
    return null;
  }
  const start = resolveCommit(git, since) ?? resolveCommit(git, `origin/${since}`);
  const base = start && mergeBase(git, start, tip);
  if (base) return base;
  const remedy = shallow ? `This clone is shallow. ${UNSHALLOW}` : "Check its spelling, or fetch it.";
  throw new InputError(`"${since}" is no branch, tag or commit that shares its history with the code. ${remedy}`);
}

function filesOnDisk(git: Git): Pick<Codebase, "paths" | "read"> {
  const listed = unique(fieldsOf(git.run(["ls-files", "-z", "--cached", "--others", "--exclude-standard"])));
  // A sparse checkout lacks files that nobody deleted.
  const deleted = new Set(fieldsOf(git.run(["ls-files", "-z", "--deleted"])));
  return {
    paths: listed.filter((path) => !deleted.has(path)),
    *read(paths) {
      const absent: string[] = [];
      for (const path of paths) {
        const stats = lstatSync(join(git.root, path), { throwIfNoEntry: false });
        if (!stats) absent.push(path);
        else if (stats.isFile()) yield* asText(path, readFileSync(join(git.root, path)));
      }
      if (absent.length > 0) yield* filesAt(git, "HEAD").read(absent);
    },
  };
}

function filesAt(git: Git, commit: string): Pick<Codebase, "paths" | "read"> {
  const ids = new Map(treeEntries(git, commit).map(({ path, id }) => [path, id]));
  const idOf = (path: string): string => ids.get(path) ?? "";
  return {
    paths: [...ids.keys()],
    *read(paths) {
      for (const batch of inBatches(paths, FILES_AT_ONCE)) {
        const blobs = readBlobs(git, batch.map(idOf));
        for (const path of batch) yield* asText(path, blobs.get(idOf(path)));
      }
    },
  };
}

function asText(path: string, bytes: Buffer | undefined): { path: string; text: string }[] {
  return bytes && !bytes.subarray(0, 8000).includes(0) ? [{ path, text: bytes.toString() }] : [];
}

/** Also those that are tracked in spite of a rule. */
export function ignoredAmong(git: Git, paths: readonly string[]): Set<string> {
  const options = { input: paths.join("\0"), ...PATTERN_PATHS };
  return new Set(fieldsOf(git.attempt(["check-ignore", "--no-index", "-z", "--stdin"], options).stdout.toString()));
}
