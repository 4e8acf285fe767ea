import type { Day } from "../core/text.ts";
import {
  type BlobChange,
  EXACT_RENAMES,
  heldObjects,
  parseChanges,
  RAW_LISTING,
  RENAMES,
  withHeldRenames,
} from "./diff.ts";
import { fieldsOf, type Git } from "./git.ts";
import { partingOf } from "./own-commits.ts";
import { pathsBetween } from "./trees.ts";

export interface LoggedCommit {
  readonly id: string;
  /** In the author's own time zone. */
  readonly day: Day;
  readonly message: string;
  readonly changes: readonly BlobChange[];
  /** Paths that it removed and may have renamed, if the clone lacks the files that would tell. */
  readonly untraced?: readonly string[];
}

const LOG = ["log", "--date-order", "--root", "--no-notes", "--encoding=UTF-8", "--format=%x00%H %as %B"];

/** Children before parents. A merge lists no changes: they belong to the commits that it brought in. */
export function readLog(git: Git, range: string): LoggedCommit[] {
  const operands = ["--end-of-options", range, "--"];
  const { status, stdout } = git.attempt([...LOG, ...RAW_LISTING, ...RENAMES, ...operands]);
  if (status === 0) return parseLog(stdout.toString());

  const commits = parseLog(git.run([...LOG, ...RAW_LISTING, EXACT_RENAMES, ...operands]));
  const held = heldObjects(git);
  return commits.map((commit) => {
    const changes = withHeldRenames(git, [commit.id], commit.changes, held);
    return { ...commit, changes, untraced: untracedAmong(changes, held) };
  });
}

/** A commit, with the paths under the site's folder that it changed. A rename has both of its paths. */
export interface CommitPaths extends Pick<LoggedCommit, "id" | "message"> {
  readonly paths: readonly string[];
}

/** What `tip` leads to and `since` does not, as in `readLog`. */
export function commitsBetween(git: Git, since: string, tip: string): CommitPaths[] {
  const own = partingOf(git, since, tip)?.commits;
  if (own) return own.map(({ id, parent, message }) => ({ id, message, paths: pathsBetween(git, parent, id) }));
  return readLog(git, `${since}..${tip}`).map(({ id, message, changes }) => ({
    id,
    message,
    paths: changes.flatMap(({ path, previousPath }) => (previousPath === undefined ? [path] : [path, previousPath])),
  }));
}

function parseLog(output: string): LoggedCommit[] {
  const fields = fieldsOf(output);
  const commits: LoggedCommit[] = [];
  // No path is empty, so an empty field starts a commit.
  for (let start = 0, end = 0; start < fields.length; start = end) {
    end = fields.indexOf("", start + 1);
    if (end < 0) end = fields.length;
    const [, id = "", day = "", message = ""] = /^(\w+) (\S*) (.*)/s.exec(fields[start + 1] ?? "") ?? [];
    commits.push({ id, day, message, changes: parseChanges(fields.slice(start + 2, end)) });
  }
  return commits;
}

function untracedAmong(changes: readonly BlobChange[], held: ReadonlySet<string>): string[] {
  if (!changes.some(({ status }) => status === "added")) return [];
  return changes.filter(({ status, before }) => status === "removed" && !held.has(before)).map(({ path }) => path);
}
