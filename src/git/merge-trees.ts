import { SystemicError } from "../core/errors.ts";
import { fieldsOf, type Git } from "./git.ts";
import { gitFailure } from "./spawn.ts";

const CONFLICT = 1;
const USAGE = 129;

interface MergedTree {
  readonly tree: string;
  readonly clean: boolean;
  /** Relative to the top of the repository. */
  readonly conflicts: readonly string[];
}

/** What a merge would give, worked out without an index or a working tree. */
export function mergeTrees(git: Git, ours: string, theirs: string): MergedTree {
  const flags = ["--write-tree", "-z", "--name-only", "--no-messages", "--allow-unrelated-histories"];
  const result = git.attempt(["merge-tree", ...flags, ours, theirs], { cwd: git.root });
  if (result.status === USAGE) throw new SystemicError("Merging needs git 2.38 or later. Install a newer git.");
  const [tree, ...conflicts] = fieldsOf(result.stdout.toString());
  if (result.status > CONFLICT || tree === undefined) throw gitFailure("merge-tree", result);
  return { tree, clean: result.status === 0, conflicts };
}

export function treeOf(git: Git, commit: string): string {
  return git.run(["rev-parse", "--verify", `${commit}^{tree}`]);
}
