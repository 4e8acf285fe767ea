import type { Git } from "./git.ts";
import { ownCommits } from "./own-commits.ts";

const FALLBACK_IDENTITY = {
  GIT_AUTHOR_NAME: "ContentHawk",
  GIT_AUTHOR_EMAIL: "contenthawk@localhost",
  GIT_COMMITTER_NAME: "ContentHawk",
  GIT_COMMITTER_EMAIL: "contenthawk@localhost",
};

/** As the user, or as ContentHawk where git knows no user. It is unsigned, since signing may wait for a passphrase. */
export function writeCommit(git: Git, tree: string, parents: readonly string[], message: string): string {
  const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), tree];
  const asUser = git.attempt(["-c", "user.useConfigOnly=true", ...args], { input: message });
  const id =
    asUser.status === 0 ? asUser.stdout.toString().trim() : git.run(args, { input: message, env: FALLBACK_IDENTITY });
  const [parent, ...others] = parents;
  if (parent && others.length === 0) ownCommits(git).set(id, { id, parent, tree, message });
  return id;
}
