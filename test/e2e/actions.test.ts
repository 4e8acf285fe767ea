import { remark } from "remark";
import { expect, test } from "vitest";
import { closedBy, mentions } from "../support/github/repository.ts";
import { MODERNISE, pagePath, pages, RENAME, topic } from "../support/pages.ts";
import { action, cli, cliJson, succeeded } from "../support/product.ts";
import { finding, outdated } from "../support/scripted-model.ts";
import { world } from "./world.ts";

test("the bundled actions take a campaign to DONE, within their budgets of requests", async () => {
  const files = pages(12, (i) => i <= 7);
  const w = await world(files);
  const requestsOf = async (run: Promise<unknown>) => {
    const before = w.github.requests.length;
    await run;
    return w.github.requests.length - before;
  };
  expect(await requestsOf(w.start(RENAME))).toBeLessThanOrEqual(20);

  const judged = w.run("judge");
  expect(await requestsOf(judged)).toBeLessThanOrEqual(7 + 40);
  const { outputs, summary } = await judged;
  expect(outputs).toMatchObject({ label_name: "tidy", changed: "true", due: '["pr-creator","fixer"]' });
  expect(JSON.parse(outputs.issues)).toEqual(w.audits().map(({ number }) => number));
  expect(summary).toContain(`[filed issue #${w.audits()[0].number}](`);

  await w.run("pr-creator");
  const guard = await w.dispatch("guard-open-pr", { label_name: "tidy", workflow_id: "content-judge-pr" });
  expect([guard.code, guard.outputs.pull_request]).toEqual([1, String(w.open("judge")[0].number)]);
  await w.run("guard-open-pr", { label_name: "tidy", workflow_id: "content-judge" });

  expect(await requestsOf(w.run("fixer"))).toBeLessThanOrEqual(6 * 2 + 20);
  expect(w.open("fixer").map(({ body }) => closedBy(body).length)).toEqual([5, 2]);
  const [dashboard, ...others] = w.repo.issues.filter(({ title }) => title.includes("Dashboard"));
  expect(others).toEqual([]);
  expect(dashboard.body).toContain(`Waits for a reviewer to merge or close the fix: #${w.open("fixer")[0].number}`);

  const writes = w.github.writes.length;
  for (const stage of ["judge", "fixer", "snapshot-done"]) expect((await w.run(stage)).outputs.changed).toBe("false");
  expect(w.github.writes.length).toBe(writes);

  w.merge("fixer");
  await w.run("snapshot-done");
  w.merge("DONE");
  for (const [path, text] of Object.entries(files))
    expect(w.repo.read(path)).toBe(text.replace("with Azure AD", "with Microsoft Entra ID"));
  expect(w.rows("trunk")).toEqual([...Array(7).fill("issue"), ...Array(5).fill("skipped")]);
  expect(w.repo.pulls.filter(({ state }) => state === "open")).toEqual([]);
  expect(w.model.calls).toEqual([]);
});

test("with no campaign and no key, every scheduled stage succeeds and writes nothing", async () => {
  const w = await world(pages(1));
  for (const stage of ["judge", "pr-creator", "fixer", "snapshot-done"]) {
    expect(succeeded(await action(w.github, w.repo, stage)).summary).toContain("Nothing to do.");
  }
  expect(w.github.writes).toEqual([]);
});

test("a token that may not write is found out before the model is paid", async () => {
  const w = await world(pages(3));
  await w.start(MODERNISE);
  w.model.calls.length = 0;
  for (const [refused, permission] of [
    [/labels$/, "issues: write"],
    [/git\//, "contents: write"],
  ] as const) {
    w.github.intercept = ({ method, path }, apply) =>
      method !== "GET" && refused.test(path)
        ? { status: 403, body: { message: "Resource not accessible by integration" } }
        : apply();
    const { code, output } = await w.dispatch("judge");
    expect([code, w.model.calls.length]).toEqual([1, 0]);
    expect(output).toContain(permission);
  }
});

test("so is a repository that lets Actions open no PR", async () => {
  const w = await world(pages(2));
  await w.start(MODERNISE);
  await w.run("judge");
  w.model.calls.length = 0;
  const message = "GitHub Actions is not permitted to create or approve pull requests.";
  w.github.intercept = ({ method, path }, apply) =>
    method === "POST" && path.endsWith("/pulls") ? { status: 403, body: { message } } : apply();
  for (const run of [await w.dispatch("fixer"), await w.dispatch("detective", { intent: "Soften the tone" })]) {
    expect([run.code, w.model.calls]).toEqual([1, []]);
    expect(run.output).toContain("Settings > Actions > General");
  }
});

test("verdicts that arrive past the issue cap are not paid for again on a new runner", async () => {
  const w = await world({ ...pages(6), ".github/ContentHawk/config.yml": "maxOpenIssues: 2\n" });
  await w.start(MODERNISE);
  for (let round = 0; round < 3; round++) {
    await w.run("judge");
    for (const issue of w.audits()) w.repo.close(issue);
  }
  expect(w.audits()).toHaveLength(6);
  expect(w.model.calls.filter(({ kind }) => kind === "verdict")).toHaveLength(6);
});

test("SIGTERM stops the judge with its progress saved", async () => {
  const w = await world(pages(60, () => false));
  await w.start(MODERNISE);
  const judging = w.dispatch("judge");
  w.model.script = ({ topic: asked }) => void (asked === topic(20) && judging.child.kill("SIGTERM"));
  w.model.latencyMs = 200;
  expect(succeeded(await judging).output).toContain("Stopped early, with progress saved");
  const rows = w.rows("ContentHawk/judge/tidy");
  expect([rows[0], rows.at(-1)]).toEqual(["skipped", "pending"]);
});

test("a model's words stay text in issues, logs and summaries", async () => {
  const w = await world(pages(1));
  await w.start(MODERNISE);
  const words = "Fixes #1 --> cc @bob ![x](https://tracker.example/a.png) ##[error]boom\n::error::boom model-key";
  w.model.script = () => ({ ...finding(outdated(topic(1)), { problem: words, suggestion: words }), summary: words });
  const { output, summary } = await w.run("judge");
  expect(output).not.toMatch(/##\[error\]|^\s*::error|model-key/m);
  for (const text of [w.audits()[0].body, summary]) {
    expect([closedBy(text), mentions(text)]).toEqual([[], []]);
    expect(text).toContain("tracker.example");
    expect(JSON.stringify(remark().parse(text))).not.toContain('"type":"image"');
  }
});

test("an action takes an API address that ends in a slash", async () => {
  const w = await world(pages(1));
  succeeded(await action(w.github, w.repo, "detective", { intent: RENAME }, { GITHUB_API_URL: `${w.github.url}/` }));
  expect(w.open("TODO")).toHaveLength(1);
});

test("the command line works on GitHub with --repo, and names a bad token", async () => {
  const w = await world(pages(2));
  const env = { GITHUB_API_URL: w.github.url, GITHUB_TOKEN: "actions-token" };
  const refused = await cli(w.repo.checkout(), ["run", "--repo", "acme/docs", "--intent", RENAME], {
    ...env,
    GITHUB_TOKEN: "wrong-token",
  });
  expect([refused.code, w.github.writes]).toEqual([1, []]);
  expect(refused.output).toMatch(/^error: [^\n]*token[^\n]*\n$/);

  const behind = w.repo.checkout();
  succeeded(await cli(behind, ["run", "--repo", "acme/docs", "--intent", RENAME], env));
  w.merge("TODO");
  w.repo.push({ [pagePath(2)]: "Newer words about Azure AD.\n" });
  succeeded(await cli(behind, ["run", "--repo", "acme/docs"], env));
  w.merge("fixer");
  expect(w.repo.read(pagePath(2))).toBe("Newer words about Microsoft Entra ID.\n");

  const [local] = (await cliJson(w.repo.checkout(), ["status"])).campaigns;
  expect(local.waits[0].action).toContain("--repo");
});
