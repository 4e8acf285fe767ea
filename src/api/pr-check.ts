import { InputError } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import { silentLog } from "../core/log.ts";
import { dayOf } from "../core/text.ts";
import { changesBetween, mergeBase, uncommittedChanges } from "../git/changes.ts";
import { commitFiles } from "../git/commit-files.ts";
import { requireGit } from "../git/git.ts";
import { treeEntries } from "../git/objects.ts";
import { openHttp } from "../http/http.ts";
import { openSite } from "../site/open-site.ts";
import { type NewlyBroken, newlyBroken } from "../tools/pr-check/newly-broken.ts";
import type { Environment } from "./environment.ts";
import { openWorkingSite } from "./working-site.ts";

/** What the folder as it is on disk breaks, that worked where it branched from `base`. */
export async function checkChanges(base: string, environment: Environment): Promise<NewlyBroken & { prefix: string }> {
  const git = requireGit(environment.directory);
  const since = mergeBase(git, base, "HEAD");
  if (!since)
    throw new InputError(
      `The checkout has no commit "${base}" that it branched from. Check the name, and in Actions set fetch-depth: 0.`,
    );
  const site = await openWorkingSite(environment, git);
  const before = lazy(() =>
    openSite(commitFiles(git, treeEntries(git, since)), { config: site.config, history: null, log: silentLog }),
  );
  const uncommitted = uncommittedChanges(git).map(
    ({ path, removed }) => ({ path, status: removed ? "removed" : "modified" }) as const,
  );
  const changes = [...uncommitted, ...changesBetween(git, since, "HEAD")];
  const context = { ...environment, site, http: openHttp(environment), today: dayOf(new Date()) };
  return { ...(await newlyBroken({ since, changes, before }, context)), prefix: git.prefix };
}
