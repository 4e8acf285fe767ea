import { createCache } from "../core/cache.ts";
import { SystemicError } from "../core/errors.ts";
import { fieldsOf, type Git, perGit } from "./git.ts";
import { partingOf } from "./own-commits.ts";
import { gitFailure } from "./spawn.ts";
import { treeOf } from "./trees.ts";

const CONFLICT = 1;
const USAGE = 129;

interface MergedTree {
  readonly tree: string;
  readonly clean: boolean;
  /** Relative to the top of the repository. */
  readonly conflicts: readonly string[];
}

const mergesOf = perGit(() => createCache<MergedTree>(100));

/** What a merge would give, worked out without an index or a working tree. */
export function mergeTrees(git: Git, ours: string, theirs: string): MergedTree {
  if (partingOf(git, ours, theirs)?.fork === ours) return { tree: treeOf(git, theirs), clean: true, conflicts: [] };
  const [merges, key] = [mergesOf(git), `${ours} ${theirs}`];
  return merges.get(key) ?? merges.set(key, merged(git, ours, theirs));
}

function merged(git: Git, ours: string, theirs: string): MergedTree {
  const flags = ["--write-tree", "-z", "--name-only", "--no-messages", "--allow-unrelated-histories"];
  const result = git.attempt(["merge-tree", ...flags, ours, theirs], { cwd: git.root });
  if (result.status === USAGE) throw new SystemicError("Merging needs git 2.38 or later. Install a newer git.");
  const [tree, ...conflicts] = fieldsOf(result.stdout.toString());
  if (result.status > CONFLICT || tree === undefined) throw gitFailure("merge-tree", result);
  return { tree, clean: result.status === 0, conflicts };
}
