import { InputError } from "../../core/errors.ts";
import type { LocalBranch } from "../../git/branches.ts";
import type { Workspace } from "./workspace.ts";

export type Branches = ReadonlyMap<string, LocalBranch>;

/** The checked-out branch, unless someone is looking at one of ours or at none. */
export function findDefaultBranch({ git, store }: Workspace, branches: Branches): LocalBranch | undefined {
  const current = [...branches.values()].find(({ checkout }) => checkout === git.root);
  if (current && !current.name.startsWith("ContentHawk/")) return current;
  return branches.get(store.tracker().defaultBranch ?? "") ?? branches.get("main") ?? branches.get("master");
}

export function requireDefaultBranch(workspace: Workspace, branches: Branches): LocalBranch {
  const found = findDefaultBranch(workspace, branches);
  if (found) return found;
  const { git } = workspace;
  throw new InputError(
    git.attempt(["rev-parse", "--quiet", "--verify", "HEAD"]).status === 0
      ? 'The branch that holds the site is not checked out. Run "git switch <branch>", or "git switch -c main" to make one.'
      : `${git.root} has no commits yet. Commit the pages first: git add . && git commit -m "Add pages"`,
  );
}

/** Needs the lock. */
export function rememberDefaultBranch({ store }: Workspace, name: string): void {
  const tracker = store.tracker();
  if (tracker.defaultBranch !== name) store.saveTracker({ ...tracker, defaultBranch: name });
}
