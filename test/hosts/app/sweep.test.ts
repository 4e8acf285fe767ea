import { expect, it, onTestFinished } from "vitest";
import { openProbot } from "../../../src/hosts/app/open-probot.ts";
import { keepSweeping } from "../../../src/hosts/app/sweep.ts";
import { recordingLog } from "../../forge/github/fakes.ts";
import { BAD_GATEWAY } from "../../forge/github/harness.ts";
import { serve } from "../../support/github/serve.ts";
import { launch, PEM, SECRET, until, world } from "./harness.ts";

it("makes up for lost webhooks on its timer, and asks about a quiet repository only after a push", async () => {
  const w = await world();
  w.repo.settings.pushed_at = "2026-01-01T00:00:00Z";
  const app = await w.app({ sweepMs: 50 });
  await w.campaign();
  await until(() => app.sweeps().length > 2);
  expect(app.sweeps().slice(0, 2)).toEqual([
    "sweep: Looked at 1 of 1 repository.",
    "sweep: Looked at 0 of 1 repository.",
  ]);
  expect(w.dispatched()).toEqual([]);

  w.repo.settings.pushed_at = "2026-01-02T00:00:00Z";
  await until(() => w.dispatched().length);
  await w.run("judge");
  for (const issue of w.audits()) w.repo.close(issue);
  await until(() => w.open("DONE").length);
});

it("starts while GitHub is down, and sweeps when it is back", async () => {
  const w = await world();
  await w.campaign();
  for (const name of ["GET /app", "GET /app/installations", "GET /installation/repositories"])
    w.on(name, () => BAD_GATEWAY, 1);
  const app = await launch(w.github.url, { sweepMs: 50 });
  await until(() => w.dispatched().length);
  expect(app.warnings()).toEqual([
    expect.stringContaining("did not list the installations"),
    expect.stringContaining("did not list the repositories of installation 100"),
  ]);
});

/** Sweeps installations that hold one live and one archived repository each. */
async function sweeping(installations: object[], visit: (repository: string) => Promise<string>) {
  const github = await serve(({ path, headers }) => {
    const owner = headers.authorization.split(" ")[1];
    const repositories = [{ full_name: `${owner}/docs` }, { full_name: `${owner}/old`, archived: true }];
    const token = { token: `org-${path.split("/")[3]}`, expires_at: "2099-01-01T00:00:00Z" };
    const lists = {
      "/app/installations": installations,
      "/installation/repositories": { total_count: 2, repositories },
    };
    return { status: 200, body: lists[path] ?? token };
  });
  const [log, stopper, visited] = [recordingLog(), new AbortController(), [] as string[]];
  const add = ({ repository }) => {
    visited.push(repository);
    return visit(repository);
  };
  const probot = await openProbot({ appId: 1, privateKey: PEM, secret: SECRET }, github.url);
  const ended = keepSweeping({ probot, queue: { add }, intervalMs: 10, patienceMs: 200, log, signal: stopper.signal });
  onTestFinished(async () => {
    stopper.abort();
    await ended;
    github.close();
  });
  return { log, visited, times: (repository: string) => visited.filter((name) => name === repository).length };
}

it("passes over suspended installations and archived repositories", async () => {
  const { visited } = await sweeping(
    [{ id: 1, suspended_at: "2026-01-01T00:00:00Z" }, { id: 2 }],
    async () => "active",
  );
  await until(() => visited.length > 2);
  expect(new Set(visited)).toEqual(new Set(["org-2/docs"]));
});

it("lets no installation that waits hold up the others' sweeps, and does not sweep it twice at once", async () => {
  const never = new Promise<string>(() => {});
  const { log, times } = await sweeping([{ id: 1 }, { id: 2 }], async (name) =>
    name === "org-1/docs" ? never : "active",
  );
  await until(() => times("org-2/docs") > 3 && times("org-1/docs") > 0);
  expect(times("org-1/docs")).toBe(1);
  expect(log.infos).toContain("sweep: Looked at 1 of 1 repository. Still at work on 1 installation.");
});
