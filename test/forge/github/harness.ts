import { expect, onTestFinished } from "vitest";
import { createClient } from "../../../src/forge/github/client.ts";
import { openGitHubForge } from "../../../src/forge/github/github-forge.ts";
import { createPacer } from "../../../src/forge/github/pacer.ts";
import { requireGit } from "../../../src/git/git.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { faultsOf } from "../../support/github/openapi.ts";
import { Repository } from "../../support/github/repository.ts";
import { fakeClock, recordingLog } from "./fakes.ts";

export const BRANCH = "ContentHawk/fixer/x/1";
export const BAD_GATEWAY = { status: 502, body: { message: "Bad Gateway" } };

/** A forge on the stand-in. When the test ends, every request that it made is held to GitHub's description. */
export async function startForge(files = { "docs/a.md": "# A\n" }, { cloned = false, defaultBranch = "trunk" } = {}) {
  const repo = new Repository(files, defaultBranch);
  const github = await serveGitHub(repo);
  onTestFinished(() => {
    github.close();
    expect([...github.unserved, ...github.requests.flatMap(faultsOf)]).toEqual([]);
  });
  const [clock, log, stop] = [fakeClock(), recordingLog(), new AbortController()];
  const checkout = cloned ? requireGit(repo.checkout()) : null;
  const reopen = (options = {}) =>
    openGitHubForge({
      octokit: createClient({ token: "actions-token", apiUrl: github.url }),
      owner: "acme",
      repo: "docs",
      checkout,
      pacer: createPacer({ intervalMs: 0, clock }),
      signal: stop.signal,
      log,
      ...options,
    });
  const forge = reopen();
  const { code, tracker } = forge;

  const commit = (request = {}) =>
    code.commit({
      branch: BRANCH,
      expected: null,
      parents: [repo.tip()],
      message: "Mend",
      changes: [{ path: "docs/a.md", content: "# Mended\n" }],
      ...request,
    });
  const issue = (fields = {}) => tracker.createIssue({ title: "An issue", body: "Body", labels: ["x"], ...fields });
  const pull = (fields = {}) =>
    tracker.createPull({ title: "Mend", body: "Body", labels: ["x"], branch: BRANCH, ...fields });
  const nameOf = ({ method, path }) => `${method} ${path.replace(/^\/repos\/acme\/docs\/?/, "")}`.trim();

  return {
    repo,
    github,
    clock,
    log,
    stop,
    checkout,
    forge,
    code,
    tracker,
    reopen,
    commit,
    issue,
    pull,
    sent: (name: string) => github.requests.filter((request) => nameOf(request) === name),
    /** The requests that `work` makes, without object ids. */
    async cost(work: () => Promise<unknown>) {
      const before = github.requests.length;
      await work();
      return github.requests.slice(before).map((request) => nameOf(request).replace(/\/[0-9a-f]{40}.*/, ""));
    },
    /** Hands the next requests of this name to `handle`, which may call `apply()`. */
    on(name: string, handle, times = 1) {
      const next = github.intercept;
      let left = times;
      github.intercept = (request, apply) =>
        nameOf(request) === name && left-- > 0 ? handle(apply, request) : next(request, apply);
    },
  };
}

/** A write that takes effect, and answers 502. */
export function storedButFailed(apply) {
  apply();
  return BAD_GATEWAY;
}
