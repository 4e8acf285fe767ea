// The commits that this process wrote. Most of a campaign's questions about ancestry are about these, and need no git.
import { createCache } from "../core/cache.ts";
import { type Git, perGit } from "./git.ts";

export interface OwnCommit {
  readonly id: string;
  readonly parent: string;
  readonly tree: string;
  readonly message: string;
}

/** Where two commits part, and the commits from the second back to there. */
interface Parting {
  readonly fork: string;
  readonly commits: readonly OwnCommit[];
}

export const ownCommits = perGit(() => createCache<OwnCommit>(1000));

/** Null unless all the commits from both back to that place are our own. */
export function partingOf(git: Git, since: string, tip: string): Parting | null {
  const earlier = new Set([since, ...lineFrom(git, since).map(({ parent }) => parent)]);
  const line = lineFrom(git, tip);
  const ids = [tip, ...line.map(({ parent }) => parent)];
  const fork = ids.find((id) => earlier.has(id));
  return fork === undefined ? null : { fork, commits: line.slice(0, ids.indexOf(fork)) };
}

function lineFrom(git: Git, tip: string): OwnCommit[] {
  const known = ownCommits(git);
  const line: OwnCommit[] = [];
  for (let commit = known.get(tip); commit; commit = known.get(commit.parent)) line.push(commit);
  return line;
}
