import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { InputError, preview, run, status } from "../../src/index.ts";
import { serveGitHub } from "../support/github/github.ts";
import { Repository } from "../support/github/repository.ts";
import { MODERNISE, pagePath, pages, RENAME } from "../support/pages.ts";
import { commitAll, git, scratch, writeFiles } from "../support/repository.ts";
import { serveModel } from "../support/scripted-model.ts";

const folder = () =>
  writeFiles(
    scratch(),
    pages(3, (i) => i < 3),
  );
const site = () => ({ directory: commitAll(folder()), env: {} });

test("preview needs no git, and gives findings and a patch that applies", async () => {
  const directory = folder();
  const result = await preview({ directory, env: {}, intent: RENAME });
  expect([result.pages.length, result.judged, result.failed]).toEqual([3, 3, 0]);
  expect(result.findings).toMatchObject([1, 2].map((i) => ({ path: pagePath(i), line: 8 })));
  git(directory, ["apply"], { input: result.patch });
  expect((await preview({ directory, env: {}, intent: RENAME })).findings).toEqual([]);
});

test("run stops where a person is needed, and with merge goes on to the end", async () => {
  const [where, messages] = [site(), []];
  const waiting = await run({ ...where, intent: RENAME, label: "tidy", onMessage: (_, text) => messages.push(text) });
  const wait = { label: "tidy", who: "a maintainer", action: "merge the catalog PR", numbers: [1] };
  expect(waiting).toEqual({ campaigns: [], waits: [wait], failures: [] });
  expect(messages.join()).toContain("opened PR #1");

  const done = await run({ ...where, merge: true });
  expect(done.campaigns).toMatchObject([{ intent: RENAME, done: true, rows: { pending: 0, skipped: 1, issue: 2 } }]);
  expect(await status({ ...where, label: "tidy" })).toEqual(done);
  expect(readFileSync(join(where.directory, pagePath(1)), "utf8")).toContain("with Microsoft Entra ID");
});

test("a dry run and an aborted one write nothing", async () => {
  const where = site();
  const refs = git(where.directory, ["for-each-ref"]);
  for (const how of [{ dryRun: true }, { signal: AbortSignal.abort() }])
    expect(await run({ ...where, ...how, intent: RENAME })).toEqual({ campaigns: [], waits: [], failures: [] });
  expect(git(where.directory, ["for-each-ref"])).toBe(refs);
});

test("the model and GitHub are those of the given environment", async () => {
  const repo = new Repository(pages(3));
  const [github, model] = await Promise.all([serveGitHub(repo), serveModel()]);
  onTestFinished(github.close);
  onTestFinished(model.close);
  const env = { ...model.env, GITHUB_API_URL: github.url, GH_TOKEN: "app-token", CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
  const options = { directory: repo.checkout(), env, repo: "acme/docs" };
  await run({ ...options, intent: MODERNISE });
  repo.merge(repo.pulls[0]);

  const stop = new AbortController();
  github.intercept = (_, apply) => {
    stop.abort();
    return apply();
  };
  expect((await run({ ...options, signal: stop.signal })).campaigns[0].rows.pending).toBe(3);
  const { campaigns } = await run({ ...options, maxModelCalls: 2 });
  expect(campaigns[0].rows).toEqual({ pending: 1, skipped: 0, issue: 2 });
});

test.each([
  ["an intent that needs a model", (where) => preview({ ...where, intent: MODERNISE })],
  ["a limit that is no count", (where) => preview({ ...where, intent: RENAME, limit: -1 })],
  ["a bad label", (where) => run({ ...where, intent: RENAME, label: "Not A Label" })],
  ["an unknown campaign", (where) => status({ ...where, label: "other" })],
  ["a folder that is not there", (where) => preview({ ...where, directory: join(scratch(), "no"), intent: RENAME })],
  ["no git repository", (where) => status({ ...where, directory: folder() })],
])("%s is an InputError", async (_, call) => {
  await expect(call(site())).rejects.toThrow(InputError);
});
