import { type Git, requireGit } from "../../git/git.ts";
import type { Code, Forge, Tracker } from "../forge.ts";
import { isSealed } from "../seal.ts";
import { type ApiOptions, escapePath, openApi } from "./api.ts";
import { openComments } from "./comments.ts";
import { commitToBranch } from "./commit.ts";
import { openComparisons } from "./compare.ts";
import { conflictChecker } from "./conflicts.ts";
import { filesOf } from "./files.ts";
import { openIssues } from "./issues.ts";
import { openItemReader } from "./item-reader.ts";
import { openLabels } from "./labels.ts";
import { openObjects } from "./objects.ts";
import { openPeople } from "./people.ts";
import { openPulls } from "./pulls.ts";
import { openRefs, type Refs } from "./refs.ts";
import { openRepository } from "./repository.ts";
import type { Store } from "./store.ts";
import type { Tracking } from "./tracking.ts";
import { isFile, openTrees } from "./trees.ts";

export interface GitHubForgeOptions extends ApiOptions {
  /** Whatever it holds is read from it, with no request. */
  readonly checkout: Git | null;
  /** Where the web pages are. By default, beside the API. */
  readonly serverUrl?: string | undefined;
}

/** It remembers the repository's settings and its own writes, so it serves one run and is then dropped. */
export function openGitHubForge(options: GitHubForgeOptions): Forge {
  const api = openApi(options);
  const repository = openRepository(api);
  const refs = openRefs(api, repository);
  const checkout = options.checkout?.prefix ? requireGit(options.checkout.root) : options.checkout;
  const objects = openObjects(api, checkout);
  const store = { api, objects, checkout, trees: openTrees(api, objects, checkout) };
  const tracking = { api, repository, items: openItemReader(api), log: options.log };
  return {
    kind: "github",
    code: openCode(store, refs, `${serverUrlOf(options)}/${api.repository}`),
    tracker: openTracker(tracking, refs, store),
  };
}

function openCode(store: Store, refs: Refs, webUrl: string): Code {
  const { objects, trees } = store;
  return {
    ...openComparisons(store),
    defaultBranch: refs.defaultBranch,
    branches: refs.branches,
    deleteBranch: refs.deleteBranch,
    commit: (request) => commitToBranch(store, refs, request),
    async assertCanCommit() {
      await store.api.write("POST", "git/blobs", { content: "", encoding: "utf-8" });
    },
    files: (commit) => filesOf(store, commit),
    async listFiles(commit, folder) {
      const path = folder.replace(/\/$/, "");
      const entries = await trees.under(commit, path);
      return entries.flatMap((entry) => (isFile(entry) && entry.path !== path ? [entry.path] : [])).sort();
    },
    async readFile(commit, path) {
      const entry = await trees.entry(commit, path);
      return entry && isFile(entry) ? objects.blob(entry.id) : null;
    },
    async isOurs(id) {
      const commit = await objects.findCommit(id);
      return commit !== null && isSealed(commit.message, commit.tree);
    },
    // Without `plain`, Markdown is rendered and has no lines. A bracket would end the Markdown link that holds this.
    permalink: (commit, path, line) =>
      `${webUrl}/blob/${commit}/${escapePath(path).replaceAll("(", "%28").replaceAll(")", "%29")}?plain=1#L${line}`,
  };
}

function openTracker(tracking: Tracking, refs: Refs, { objects }: Store): Tracker {
  const people = openPeople(tracking);
  return {
    ...openLabels(tracking),
    ...openIssues(tracking, people),
    ...openPulls(tracking, people, refs),
    ...openComments(tracking),
    conflicts: conflictChecker(tracking.api, refs, objects),
    canWrite: tracking.repository.canWrite,
    assertCanCreate: tracking.repository.assertCanCreate,
  };
}

/** Enterprise Server has its API under `/api/v3`; github.com and ghe.com have it on the host `api.`. */
function serverUrlOf({ serverUrl, octokit }: GitHubForgeOptions): string {
  if (serverUrl) return serverUrl.replace(/\/+$/, "");
  const apiUrl = octokit.request.endpoint.DEFAULTS.baseUrl;
  return apiUrl.endsWith("/api/v3") ? apiUrl.slice(0, -"/api/v3".length) : apiUrl.replace("://api.", "://");
}
