import { DEFAULT_CONFIG } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import { someOf } from "../core/text.ts";
import { uncommittedChanges } from "../git/changes.ts";
import { type Git, targetOf } from "../git/git.ts";
import { isPagePath } from "../site/open-site.ts";

/** `preview` reads the folder and a campaign reads a branch, so whoever starts one is told where the two differ. */
export function warnOfUnseenWork(git: Git, branch: string, log: Log): void {
  if (targetOf(git, "HEAD") !== `refs/heads/${branch}`) {
    log.warn(`The campaign reads and changes the branch ${branch}, which is not checked out here.`);
    return;
  }
  const pages = uncommittedChanges(git)
    .map(({ path }) => path)
    .filter((path) => isPagePath(path, DEFAULT_CONFIG));
  if (pages.length > 0) log.warn(`A campaign reads only what is committed, and not your changes to ${someOf(pages)}.`);
}
