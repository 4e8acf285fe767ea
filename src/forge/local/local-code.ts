import { createCache } from "../../core/cache.ts";
import { InputError } from "../../core/errors.ts";
import { isSafePath } from "../../core/files.ts";
import { moveBranches, readBranches } from "../../git/branches.ts";
import { changesBetween, mergeBase } from "../../git/changes.ts";
import { commitFiles } from "../../git/commit-files.ts";
import { fieldsOf, type Git } from "../../git/git.ts";
import { hasCommit, readBlob, readCommit } from "../../git/objects.ts";
import { entriesUnder, entryAt, FOLDER, SUBMODULE } from "../../git/trees.ts";
import { writeCommit } from "../../git/write-commit.ts";
import { writeTree } from "../../git/write-tree.ts";
import { type Branch, BranchMoved, type Code, type CommitRequest } from "../forge.ts";
import { isSealed, sealMessage } from "../seal.ts";
import { withoutReferences } from "./body.ts";
import { closed } from "./closing.ts";
import { rememberDefaultBranch, requireDefaultBranch } from "./default-branch.ts";
import { openPullFrom } from "./reconcile.ts";
import type { Workspace } from "./workspace.ts";

/** By id. Each stage reads the same few snapshots. */
const recentFiles = createCache<Buffer>(8 * 1024 * 1024, ({ length }) => length + 100);

export function localCode(workspace: Workspace): Code {
  const { git, store } = workspace;
  return {
    defaultBranch: async () => plain(requireDefaultBranch(workspace, readBranches(git))),
    branches: async (prefix) =>
      [...readBranches(git).values()].filter(({ name }) => name.startsWith(prefix)).map(plain),
    listFiles: async (commit, folder) =>
      entriesUnder(git, commit, folder)
        .flatMap(({ path, mode }) => (mode.startsWith("100") ? [path] : []))
        .sort(),
    readFile: async (commit, path) => readFile(git, commit, path),
    files: async (commit) => commitFiles(git, entriesUnder(git, commit)),
    mergeBase: async (commit, other) => mergeBase(git, commit, other),
    changes: async (from, to) => (hasCommit(git, from) ? changesBetween(git, from, to) : []),
    commit: (request) => store.exclusively(() => commit(workspace, request)),
    async isOurs(id) {
      const found = readCommit(git, id);
      return found !== null && isSealed(found.message, found.tree);
    },
    areAllOurs: async (since, tip) => areAllOurs(git, since, tip),
    deleteBranch: (name) => store.exclusively(() => deleteBranch(workspace, name)),
    assertCanCommit: async () => {},
    permalink: () => null,
  };
}

function plain({ name, commit }: Branch): Branch {
  return { name, commit };
}

function areAllOurs(git: Git, since: string, tip: string): boolean {
  const { status, stdout } = git.attempt(["log", "-z", "--format=%T%B", "--end-of-options", `${since}..${tip}`, "--"]);
  const isOurs = (entry: string): boolean => isSealed(entry.slice(tip.length), entry.slice(0, tip.length));
  return status === 0 && fieldsOf(stdout.toString()).every(isOurs);
}

function readFile(git: Git, commit: string, path: string): Buffer | null {
  const entry = isSafePath(path) ? entryAt(git, commit, path) : null;
  if (!entry || [FOLDER, SUBMODULE].includes(entry.mode)) return null;
  const bytes = recentFiles.get(entry.id) ?? readBlob(git, entry.id);
  if (bytes) return recentFiles.set(entry.id, bytes);
  throw new InputError(`This partial clone does not hold ${path}. Check it out, or use a clone made without --filter.`);
}

function commit(workspace: Workspace, { branch, expected, parents, message, changes }: CommitRequest): string {
  const { git } = workspace;
  const branches = readBranches(git);
  const base = requireDefaultBranch(workspace, branches);
  const current = branches.get(branch);
  if (branch === base.name) throw new InputError(`ContentHawk never commits to the default branch, ${branch}.`);
  if ((current?.commit ?? null) !== expected) throw new BranchMoved(branch);
  if (current?.checkout) {
    throw new InputError(
      `${branch} cannot be updated while it is checked out in ${current.checkout}. ` +
        `Switch to another branch there ("git switch ${base.name}"), and run again.`,
    );
  }
  rememberDefaultBranch(workspace, base.name);
  const tree = writeTree(git, parents[0] ?? null, changes);
  const id = writeCommit(git, tree, parents, sealMessage(withoutReferences(message), tree));
  // If a person has merged or deleted the branch, its PR must end before the branch starts a new life.
  openPullFrom(workspace, branch, branches);
  if (!moveBranches(git, [{ name: branch, from: expected, to: id }], "commit")) throw new BranchMoved(branch);
  return id;
}

function deleteBranch(workspace: Workspace, name: string): void {
  const { git, store, log, now } = workspace;
  const branches = readBranches(git);
  if (name === requireDefaultBranch(workspace, branches).name) {
    throw new InputError(`ContentHawk never deletes the default branch, ${name}.`);
  }
  const pull = openPullFrom(workspace, name, branches);
  if (pull) store.save(closed(pull, "not_planned", now()));
  const branch = branches.get(name);
  if (branch?.checkout) log.warn(`${name} was kept, as it is checked out in ${branch.checkout}.`);
  else if (branch && !moveBranches(git, [{ name, from: branch.commit, to: null }], "delete"))
    throw new BranchMoved(name);
}
