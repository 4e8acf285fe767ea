// The App in this process, on the stand-in for GitHub. Stages run as the workflows would run them.
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { buildContext } from "../../../src/api/build-context.ts";
import { runStage } from "../../../src/api/stages.ts";
import { WORKFLOW_OF } from "../../../src/campaign/names.ts";
import { createClient } from "../../../src/forge/github/client.ts";
import { openGitHubForge } from "../../../src/forge/github/github-forge.ts";
import { createPacer } from "../../../src/forge/github/pacer.ts";
import { requireGit } from "../../../src/git/git.ts";
import { startApp } from "../../../src/hosts/app/app.ts";
import { memoryAnswers } from "../../../src/model/answer-store.ts";
import { detective } from "../../../src/stages/detective.ts";
import { recordingLog } from "../../forge/github/fakes.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { commentJson, INSTALLATION, issueJson, pullJson, repoJson } from "../../support/github/json.ts";
import { ALICE, Repository } from "../../support/github/repository.ts";
import { serve } from "../../support/github/serve.ts";
import { pages, RENAME } from "../../support/pages.ts";

export const SECRET = "a secret";
export const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
export const PEM = KEY.export({ type: "pkcs1", format: "pem" }).toString();
export const WORKFLOWS = Object.fromEntries(
  Object.values(WORKFLOW_OF).map((name) => [`.github/workflows/${name}`, "on: workflow_dispatch\n"]),
);

export const until = <T>(holds: () => T) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });

export async function freePort(): Promise<number> {
  const free = await serve(() => ({ status: 204 }));
  free.close();
  return Number(new URL(free.url).port);
}

/** Resolves to the status of the answer. */
export async function post(url: string, event: string, payload: object, secret: string | null = SECRET) {
  const body = JSON.stringify(payload);
  const signature = secret && `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  const headers = { "content-type": "application/json", "x-github-event": event, "x-github-delivery": randomUUID() };
  const response = await fetch(`${url}/api/github/webhooks`, {
    method: "POST",
    body,
    headers: { ...headers, ...(signature && { "x-hub-signature-256": signature }) },
  });
  await response.text();
  return response.status;
}

/** Resolves once it listens. */
export async function launch(apiUrl: string, settings = {}) {
  const [log, stopper] = [recordingLog(), new AbortController()];
  const defaults = { address: { host: "127.0.0.1", port: 0 }, sweepMs: 3_600_000, burstMs: 0, writeIntervalMs: 0 };
  const credentials = { appId: 1, privateKey: PEM, secret: SECRET };
  const app = await startApp({ ...defaults, ...credentials, apiUrl, ...settings }, log, stopper.signal);
  const stop = () => {
    stopper.abort();
    return app.stopped;
  };
  onTestFinished(stop);
  const sweeps = () => log.infos.filter((line) => line.startsWith("sweep: Looked at"));
  return { ...app, stop, sweeps, lines: log.infos, warnings: () => log.infos.filter((line) => /^warning/.test(line)) };
}

export async function world(files: Record<string, string> = { ...pages(2), ...WORKFLOWS }) {
  const repo = new Repository(files);
  const github = await serveGitHub(repo);
  onTestFinished(() => {
    github.close();
    expect(github.unserved).toEqual([]);
  });
  const nameOf = ({ method, path }) => `${method} ${path.replace(/^\/repos\/acme\/docs\/?/, "")}`.trim();
  const open = (kind: string) =>
    repo.pulls.filter(({ state, head }) => state === "open" && head.startsWith(`ContentHawk/${kind}`));

  function job() {
    const [git, log, { signal }] = [requireGit(repo.checkout()), recordingLog(), new AbortController()];
    const octokit = createClient({ token: "actions-token", apiUrl: github.url });
    const pacer = createPacer({ intervalMs: 0 });
    const forge = openGitHubForge({ octokit, owner: "acme", repo: "docs", checkout: git, pacer, signal, log });
    return buildContext({ forge, git, env: {}, store: memoryAnswers(), signal, log });
  }

  const origin = { repository: repoJson(repo), installation: INSTALLATION, sender: ALICE };
  const events = {
    push: (fields = {}) => ["push", { ...origin, ref: "refs/heads/trunk", commits: [], ...fields }],
    issue: (action, item, fields = {}) => ["issues", { ...origin, action, issue: issueJson(repo, item), ...fields }],
    pull: (action, item) => ["pull_request", { ...origin, action, pull_request: pullJson(repo, item) }],
    runEnded: (workflow, conclusion) => [
      "workflow_run",
      { ...origin, action: "completed", workflow_run: { path: `.github/workflows/${workflow}`, conclusion } },
    ],
    /** It posts the comment too. */
    comment(item, text, sender = ALICE) {
      const comment = commentJson(repo.comment(item, text, sender));
      return ["issue_comment", { ...origin, sender, action: "created", issue: issueJson(repo, item), comment }];
    },
  };

  return {
    repo,
    github,
    events,
    open,
    audits: () => repo.issues.filter(({ title }) => title.includes("Content Audit:")),
    dashboards: () => repo.issues.filter(({ title, state }) => title.includes("Dashboard") && state === "open"),
    dispatched: () => repo.dispatches.map(({ workflow }) => workflow),
    sent: (name: string) => github.requests.filter((request) => nameOf(request) === name),
    async cost(work: () => Promise<unknown>) {
      const before = github.requests.length;
      await work();
      return github.requests.slice(before).map(nameOf);
    },
    /** Hands requests of this name to `handle`, which may call `apply()`. */
    on(name: string, handle, times = Number.POSITIVE_INFINITY) {
      const next = github.intercept;
      let left = times;
      github.intercept = (request, apply) =>
        nameOf(request) === name && left-- > 0 ? handle(apply, request) : next(request, apply);
    },
    /** Starts the campaign `entra`, and runs these stages. */
    async campaign(...stages) {
      await detective(job(), { intent: RENAME, scope: "docs", label: "entra" });
      repo.merge(open("TODO")[0]);
      await this.run(...stages);
    },
    async run(...stages) {
      for (const stage of stages)
        expect((await repo.runs.perform(WORKFLOW_OF[stage], () => runStage(stage, job()))).failures).toEqual([]);
    },
    /** Resolves after its first sweep. */
    async app(settings = {}) {
      const app = await launch(github.url, settings);
      await until(() => app.sweeps().length);
      /** Resolves when the work that they asked for is done. */
      async function hear(...webhooks) {
        const statuses = await Promise.all(webhooks.map(([event, payload]) => post(app.url, event, payload)));
        expect(statuses).toEqual(webhooks.map(() => 200));
        await app.drained();
      }
      return { ...app, hear };
    },
  };
}

export const listing = (...runs: object[]) => ({ status: 200, body: { workflow_runs: runs } });

/** A run that began and ended this many minutes ago. */
export function runOf(outcome: string, minutesAgo = 0, id = 1) {
  const at = new Date(Date.now() - minutesAgo * 60_000).toISOString();
  const isOpen = ["queued", "in_progress", "pending"].includes(outcome);
  return {
    id,
    status: isOpen ? outcome : "completed",
    conclusion: isOpen ? null : outcome,
    created_at: at,
    updated_at: at,
  };
}
