// A repository that only rebases cannot merge a PR with a merge commit in it. So an outdated branch of ours is replaced.
import { BranchMoved, type CommitRequest, type Forge } from "../forge/forge.ts";
import { BRANCH_PREFIX } from "./names.ts";

/** Makes the branch one commit on top of `base`. People's commits that this would drop first get a branch of their own. */
export async function replaceBranch(
  forge: Forge,
  base: string,
  request: Omit<CommitRequest, "parents">,
): Promise<string> {
  const { branch, expected: tip } = request;
  if (tip !== null && !(await isDisposable(forge, base, branch, tip))) await keep(forge, base, branch, tip);
  return forge.code.commit({ ...request, parents: [base] });
}

/** Whether each of a branch's commits is either ours or merged. */
export async function isDisposable(forge: Forge, base: string, branch: string, tip: string): Promise<boolean> {
  const { code, tracker } = forge;
  if (await code.areAllOurs(base, tip)) return true;
  // A squash or a rebase merges commits without making them ancestors. Another run may have seen a newer base.
  const merged = (await tracker.pulls({ branch })).findLast(({ state }) => state === "merged");
  for (const since of [merged?.head, (await code.defaultBranch()).commit]) {
    if (since && since !== base && (await code.areAllOurs(since, tip))) return true;
  }
  return false;
}

async function keep({ code }: Forge, base: string, branch: string, tip: string): Promise<void> {
  try {
    await code.commit({
      branch: `${BRANCH_PREFIX}kept/${tip}`,
      expected: null,
      // The files are the default branch's, as a job's token may not start a branch with outdated workflows.
      parents: [base, tip],
      message: `Keep the commits that people made on ${branch} [skip ci]\n\nThey end at ${tip}.`,
      changes: [],
    });
  } catch (error) {
    const wasKeptBefore = error instanceof BranchMoved;
    if (!wasKeptBefore) throw error;
  }
}
