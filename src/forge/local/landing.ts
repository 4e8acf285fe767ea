import type { Git } from "../../git/git.ts";
import { type CommitPaths, commitsBetween } from "../../git/log.ts";
import { mergeTrees } from "../../git/merge-trees.ts";
import { hasCommit } from "../../git/objects.ts";
import { pathsBetween, treeOf } from "../../git/trees.ts";
import type { Proposal } from "./records.ts";

type Proposed = Pick<Proposal, "fork" | "head">;

export interface Landings {
  /** Whether what a PR proposes has reached a branch's tip: merged, squashed, rebased or cherry-picked. */
  hasLanded(proposal: Proposed, tip: string): boolean;
  /** Whether any of the PR's files has changed on the way to a branch's tip. */
  hasTouched(proposal: Proposed, tip: string): boolean;
}

/** A squash is among the first commits to touch the PR's files, and a long-lived PR must not cost a merge for each. */
const MAX_SUSPECTS = 20;

/** Every question is about fixed commits, so each is put to git once. */
export function watchLandings(git: Git): Landings {
  const isKept = remembered((commit: string) => hasCommit(git, commit));
  const arrivals = remembered((fork: string, tip: string) =>
    fork !== tip && isKept(fork) ? commitsBetween(git, fork, tip) : [],
  );
  const proposedPaths = remembered(
    (fork: string, head: string) => new Set(isKept(head) ? pathsBetween(git, fork, head) : []),
  );
  const holds = remembered((commit: string, head: string) => {
    const { clean, tree } = mergeTrees(git, commit, head);
    return clean && tree === treeOf(git, commit);
  });

  function touching({ fork, head }: Proposed, tip: string): CommitPaths[] {
    const isProposed = (path: string): boolean => proposedPaths(fork, head).has(path);
    return arrivals(fork, tip).filter(({ paths }) => paths.some(isProposed));
  }

  return {
    hasLanded({ fork, head }, tip) {
      if (arrivals(fork, tip).some(({ id }) => id === head)) return true;
      // The newest alone would not do: someone may have edited the same lines again since.
      const suspects = touching({ fork, head }, tip);
      return [...suspects.slice(0, 1), ...suspects.slice(-MAX_SUSPECTS)].some(({ id }) => holds(id, head));
    },
    hasTouched: (proposal, tip) => touching(proposal, tip).length > 0,
  };
}

function remembered<Commits extends string[], T>(ask: (...commits: Commits) => T): (...commits: Commits) => T {
  const answers = new Map<string, T>();
  return (...commits) => {
    const key = commits.join();
    const answer = answers.get(key) ?? ask(...commits);
    answers.set(key, answer);
    return answer;
  };
}
