import { isDeepStrictEqual } from "node:util";
import { messageOf, SystemicError } from "../../core/errors.ts";
import type { TreeEntry } from "../../git/objects.ts";
import { BranchMoved, type CommitRequest } from "../forge.ts";
import { sealMessage } from "../seal.ts";
import type { Refs } from "./refs.ts";
import { isRefusal } from "./refusal.ts";
import type { Store } from "./store.ts";
import { type Step, stepsOf, writeTree } from "./write-tree.ts";

const WORKFLOWS = ".github/workflows";

export async function commitToBranch(store: Store, refs: Refs, request: CommitRequest): Promise<string> {
  const { branch, expected, parents, changes } = request;
  await refs.assertNotDefault(branch);
  try {
    const commit = await writeCommit(store, request);
    await refs.move({ branch, from: expected, to: commit, force: expected !== null && !parents.includes(expected) });
    return commit;
  } catch (error) {
    if (!isRefusal(error, [403, 404]) && !isRefusal(error, 422, /workflow/i)) throw error;
    if (changes.some(({ path }) => path.startsWith(`${WORKFLOWS}/`))) {
      const message = `${messageOf(error)} To change a workflow it also needs "workflows: write", which a job's token cannot have.`;
      throw new SystemicError(message, { cause: (error as Error).cause });
    }
    const rebased = await onNewerWorkflows(store, refs, request);
    if (!rebased) throw error;
    return commitToBranch(store, refs, rebased);
  }
}

/**
 * GitHub takes a branch whose workflows differ from the default branch's for a change to them, and refuses it. If they
 * changed during this run, this gives the same commit on the default branch's new tip. Otherwise it gives null.
 */
async function onNewerWorkflows({ trees }: Store, refs: Refs, request: CommitRequest): Promise<CommitRequest | null> {
  const [parent, ...others] = request.parents;
  if (parent === undefined || parent === request.expected) return null;
  const { name, commit: tip } = await refs.defaultBranch();
  const differs = async (path: string): Promise<boolean> =>
    !isDeepStrictEqual(await trees.under(parent, path), await trees.under(tip, path));
  if (!(await differs(WORKFLOWS))) return null;
  for (const { path } of request.changes) if (await differs(path)) throw new BranchMoved(name);
  return { ...request, parents: [tip, ...others] };
}

async function writeCommit(store: Store, { parents, message, changes }: CommitRequest): Promise<string> {
  const { api, objects, trees } = store;
  const [parent] = parents;
  const base = parent === undefined ? undefined : (await objects.commit(parent)).tree;
  const steps = await stepsOf(store, parent, changes);
  const tree = await writeTree(store, base, steps);
  // With no author and no committer, GitHub names the token's owner, and signs the commit if that is a bot.
  const commit = { message: sealMessage(message, tree), tree, parents };
  const { sha } = await api.write("POST", "git/commits", commit);

  const entryOf = ({ path, mode, bytes }: Step): TreeEntry | null =>
    bytes && { path, mode, id: objects.rememberBlob(bytes) };
  objects.rememberCommit(sha, commit);
  trees.remember(sha, { parent, entries: new Map(steps.map((step) => [step.path, entryOf(step)])) });
  return sha;
}
