import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { moveBranches, readBranches } from "../../git/branches.ts";
import { patchBetween } from "../../git/changes.ts";
import type { Git } from "../../git/git.ts";
import { hasCommit } from "../../git/objects.ts";
import { BranchMoved, type Forge } from "../forge.ts";
import { watchLandings } from "./landing.ts";
import { localCode } from "./local-code.ts";
import { localTracker } from "./local-tracker.ts";
import { merge } from "./merge.ts";
import { currentItem, noSuchItem, openPullFrom, reconcile } from "./reconcile.ts";
import { isPull, type PullRecord } from "./records.ts";
import { openStore } from "./store.ts";
import type { Workspace } from "./workspace.ts";

/** A forge in a plain checkout, with the acts for which a person would use GitHub's pages. */
export interface LocalForge extends Forge {
  /** Throws `InputError`, having changed nothing, on a conflict or if uncommitted work is in the way. */
  merge(number: number): Promise<void>;
  /** A PR's branch is put back if it was deleted. */
  reopen(number: number): Promise<void>;
  /** What a PR proposes or proposed, as a patch. */
  diff(number: number): Promise<string>;
}

export function openLocalForge(git: Git, options: { log: Log; now?: () => Date }): LocalForge {
  const { log, now = () => new Date() } = options;
  const store = openStore(join(git.gitDirectory, "contenthawk"));
  const workspace: Workspace = { git, store, landings: watchLandings(git), log, now: () => now().toISOString() };
  return {
    kind: "local",
    code: localCode(workspace),
    tracker: localTracker(workspace),
    merge: (number) => store.exclusively(() => merge(workspace, number)),
    reopen: (number) => store.exclusively(() => reopen(workspace, number)),
    diff: (number) => diff(workspace, number),
  };
}

function reopen(workspace: Workspace, number: number): void {
  const record = reconcile(workspace, number);
  if (!record) throw noSuchItem(number);
  if (record.state === "merged") throw new InputError(`#${number} is merged. Use "git revert" to undo it.`);
  if (record.state === "open") return;
  if (isPull(record)) restoreBranch(workspace, record);
  workspace.store.save({ ...record, state: "open", reason: record.pull ? null : "reopened", closedAt: null });
}

function restoreBranch(workspace: Workspace, { number, pull: { branch, head } }: PullRecord): void {
  const { git } = workspace;
  const branches = readBranches(git);
  const successor = openPullFrom(workspace, branch, branches);
  if (successor)
    throw new InputError(`#${number} cannot be reopened while #${successor.number} is open from ${branch}.`);
  if (branches.has(branch)) return;
  if (!hasCommit(git, head)) throw new InputError(`#${number} cannot be reopened: git has discarded its commits.`);
  if (!moveBranches(git, [{ name: branch, from: null, to: head }], "reopen")) throw new BranchMoved(branch);
}

async function diff(workspace: Workspace, number: number): Promise<string> {
  const { git, log } = workspace;
  const record = await currentItem(workspace, number);
  if (!record) throw noSuchItem(number);
  if (!isPull(record)) throw new InputError(`#${number} is an issue. Only a pull request has a diff.`);
  const { fork, head, squash } = record.pull;
  if (squash && hasCommit(git, squash)) return patchBetween(git, `${squash}^`, squash);
  if (hasCommit(git, head)) return patchBetween(git, fork, head);
  log.warn(`#${number} has no diff any more: its branch was deleted, and git has discarded its commits.`);
  return "";
}
