// People move, merge and delete branches with plain git, and nothing tells us. So open PRs are held against the
// branches whenever they are read.
import { InputError } from "../../core/errors.ts";
import { readBranches } from "../../git/branches.ts";
import { mergeBase } from "../../git/changes.ts";
import { closed, recordMerge } from "./closing.ts";
import { type Branches, findDefaultBranch } from "./default-branch.ts";
import { type ItemRecord, isOpenPull, type Proposal, type PullRecord } from "./records.ts";
import type { Workspace } from "./workspace.ts";

/** Every issue and PR, as it stands. The lock is taken only if there is something to record. */
export async function currentItems(workspace: Workspace): Promise<ItemRecord[]> {
  const { git, store } = workspace;
  const records = store.items();
  const pulls = records.filter(isOpenPull);
  if (pulls.length === 0) return records;
  const branches = readBranches(git);
  const outdated = pulls.filter((pull) => asItStands(workspace, pull, branches) !== pull);
  if (outdated.length === 0) return records;
  await store.exclusively(() => {
    const latest = readBranches(git);
    for (const { number } of outdated) reconcile(workspace, number, latest);
  });
  return store.items();
}

/** Only an open one can have been changed by a merge. */
export async function currentItem(workspace: Workspace, number: number): Promise<ItemRecord | null> {
  const record = workspace.store.item(number);
  if (record?.state !== "open") return record;
  return (await currentItems(workspace)).find((found) => found.number === number) ?? null;
}

/** One issue or PR as it stands, with what has become of a PR's branch recorded. Needs the lock. */
export function reconcile(workspace: Workspace, number: number, branches?: Branches): ItemRecord | null {
  const { git, store, now } = workspace;
  const record = store.item(number);
  if (!record || !isOpenPull(record)) return record;
  const current = asItStands(workspace, record, branches ?? readBranches(git));
  if (current === record) return record;
  if (current.state === "merged") recordMerge(workspace, current);
  else store.save(current.state === "closed" ? closed(current, "not_planned", now()) : current);
  return store.item(number);
}

export function noSuchItem(number: number): InputError {
  return new InputError(`There is no local issue or pull request #${number}. "contenthawk issues --all" lists them.`);
}

/** The PR from a branch, if it is still open once reconciled. Needs the lock. */
export function openPullFrom(workspace: Workspace, branch: string, branches: Branches): PullRecord | null {
  const stored = workspace.store.items().find((record) => isOpenPull(record) && record.pull.branch === branch);
  const record = stored && reconcile(workspace, stored.number, branches);
  return record && isOpenPull(record) ? record : null;
}

/** The same object if nothing has happened to it. */
function asItStands(workspace: Workspace, record: PullRecord, branches: Branches): PullRecord {
  const { git, landings } = workspace;
  const { branch, base, head } = record.pull;
  const fallback = findDefaultBranch(workspace, branches);
  const target = branches.get(base) ?? fallback;
  const tip = branches.get(branch)?.commit;
  // While its branch stands, only the base counts: a trial merge on some other branch accepts nothing.
  const targets = tip === undefined ? [target, fallback] : [target];
  const isMerged = (pull: Proposal): boolean => targets.some((into) => into && landings.hasLanded(pull, into.commit));
  if (tip === undefined || tip === head) {
    if (isMerged(record.pull)) return { ...record, state: "merged" };
    return tip === undefined ? { ...record, state: "closed" } : record;
  }
  const fork = (target && mergeBase(git, target.commit, tip)) ?? record.pull.fork;
  if (fork !== tip) {
    const pull = { ...record.pull, fork, head: tip };
    return { ...record, pull, state: isMerged(pull) ? "merged" : "open" };
  }
  // The branch moved, and has nothing of its own left: it was edited and merged, or it was reset to its base.
  const pull = { ...record.pull, head: tip };
  return landings.hasTouched(record.pull, tip) ? { ...record, pull, state: "merged" } : { ...record, state: "closed" };
}
