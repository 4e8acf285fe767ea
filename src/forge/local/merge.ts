import { InputError } from "../../core/errors.ts";
import { oneLine, someOf } from "../../core/text.ts";
import { type LocalBranch, moveBranches, readBranches } from "../../git/branches.ts";
import { mergeBase } from "../../git/changes.ts";
import { advanceCheckout, revertCheckout, unfinishedOperation } from "../../git/checkout.ts";
import type { Git } from "../../git/git.ts";
import { MECHANICAL_TRAILER, TRANSLATED_FROM } from "../../git/history.ts";
import { commitsBetween } from "../../git/log.ts";
import { isMechanical } from "../../git/mechanical.ts";
import { mergeTrees } from "../../git/merge-trees.ts";
import { treeOf } from "../../git/trees.ts";
import { writeCommit } from "../../git/write-commit.ts";
import { BranchMoved } from "../forge.ts";
import { withoutReferences } from "./body.ts";
import { recordMerge } from "./closing.ts";
import { type Branches, rememberDefaultBranch, requireDefaultBranch } from "./default-branch.ts";
import { noSuchItem, reconcile } from "./reconcile.ts";
import { isPull, type PullRecord } from "./records.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Squashes a PR onto the default branch: first the files, then the branches, then the tracker. Killed after the first,
 * it can be repeated; after the second, the next reader notices the merge. Needs the lock.
 */
export function merge(workspace: Workspace, number: number): void {
  const { git, log } = workspace;
  const branches = readBranches(git);
  const record = reconcile(workspace, number, branches);
  if (!record) throw noSuchItem(number);
  if (!isPull(record)) throw new InputError(`#${number} is an issue. Only a pull request can be merged.`);
  if (record.state === "merged") return;
  const target = requireDefaultBranch(workspace, branches);
  const hindrance = hindranceTo(git, record, target, branches);
  if (hindrance) throw refusal(number, hindrance);

  const squash = squashed(git, record, target);
  rememberDefaultBranch(workspace, target.name);
  const { branch, head } = record.pull;
  const reviewedIn = branches.get(branch)?.checkout;
  const deletion = reviewedIn ? [] : [{ name: branch, from: head, to: null }];
  withFilesAdvanced(git, number, target, squash, () => {
    const moves = [{ name: target.name, from: target.commit, to: squash }, ...deletion];
    if (!moveBranches(git, moves, "merge")) throw new BranchMoved(`${target.name} or ${branch}`);
  });
  recordMerge(workspace, { ...record, pull: { ...record.pull, squash: squash === target.commit ? null : squash } });
  if (reviewedIn)
    log.warn(`${branch} was kept, as it is checked out in ${reviewedIn}. The merge is on ${target.name}.`);
}

function refusal(number: number, reason: string): InputError {
  return new InputError(`#${number} was not merged, and nothing was changed: ${reason}`);
}

function hindranceTo(git: Git, record: PullRecord, target: LocalBranch, branches: Branches): string | null {
  const { base, fork } = record.pull;
  if (record.state === "closed") return `it is closed. Run "contenthawk reopen ${record.number}" first.`;
  const operation = unfinishedOperation(git);
  if (operation) return `a git ${operation} is under way. Finish it or abort it first.`;
  if (base !== target.name && branches.has(base) && mergeBase(git, fork, target.commit) !== fork) {
    return `it would bring other commits of ${base} into ${target.name}. Run "git switch ${base}" first.`;
  }
  return null;
}

/** The target's own tip, if it has the changes already. */
function squashed(git: Git, { number, title, pull }: PullRecord, target: LocalBranch): string {
  const { tree, clean, conflicts } = mergeTrees(git, target.commit, pull.head);
  if (!clean) {
    throw refusal(
      number,
      `it conflicts with ${target.name} in ${someOf(conflicts)}. Run "contenthawk run" to have it made again, ` +
        `or merge ${target.name} into ${pull.branch} and resolve the conflict there.`,
    );
  }
  if (tree === treeOf(git, target.commit)) return target.commit;
  const edits = commitsBetween(git, target.commit, pull.head).filter(({ paths }) => paths.length > 0);
  const isAllMechanical = edits.length > 0 && edits.every(({ message }) => isMechanical(message));
  const lines = edits.flatMap(({ message }) => message.split("\n"));
  const kept = isAllMechanical ? MECHANICAL_TRAILER : lines.find((line) => line.startsWith(TRANSLATED_FROM));
  const trailer = kept ? `\n${kept}\n` : "";
  return writeCommit(git, tree, [target.commit], `${withoutReferences(oneLine(title))}\n${trailer}`);
}

function withFilesAdvanced(git: Git, number: number, target: LocalBranch, to: string, finish: () => void): void {
  const { checkout: worktree, commit: from } = target;
  const inTheWay = worktree ? advanceCheckout(git, { worktree, from, to }) : [];
  if (inTheWay.length > 0) {
    const where = worktree === git.root ? "" : ` (in ${worktree})`;
    throw refusal(
      number,
      `it would overwrite uncommitted work in ${someOf(inTheWay)}${where}. Commit, stash or move that work, then merge again.`,
    );
  }
  try {
    finish();
  } catch (error) {
    if (worktree) revertCheckout(git, { worktree, from, to });
    throw error;
  }
}
