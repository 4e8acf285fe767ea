import { expect, onTestFinished, test } from "vitest";
import { MODERNISE, pages } from "../../support/pages.ts";
import { succeeded } from "../../support/product.ts";
import { serveModel } from "../../support/scripted-model.ts";
import { withoutApp } from "./support.ts";

test("woken only by people's merges, the runs take a campaign past its caps to DONE", async () => {
  const config = "maxOpenIssues: 2\nissuesPerPr: 1\nprsPerRun: 1\n";
  const w = await withoutApp({ ...pages(3), ".github/ContentHawk/config.yml": config });
  expect(await w.chain("snapshot-done")).toEqual(["snapshot-done", "judge", "pr-creator", "fixer", "fixer"]);
  for (const fixes of [2, 1]) {
    expect(w.open("fixer").map((pull) => w.repo.merge(pull))).toHaveLength(fixes);
    await w.chain("snapshot-done");
  }
  w.repo.merge(w.open("DONE")[0]);
  expect(await w.chain("snapshot-done")).toEqual(["snapshot-done"]);
  expect(w.repo.items.filter(({ state, title }) => state === "open" && !title.includes("Dashboard"))).toEqual([]);
});

test("nothing is started unasked, on a dry run, or while a run of it waits", async () => {
  const w = await withoutApp(pages(1));
  succeeded(await w.run("snapshot-done", { dispatch_next: "false" }));
  succeeded(await w.run("snapshot-done", { dry_run: "true" }));
  w.repo.runs.queue("content-judge.yml");
  expect(succeeded(await w.run("snapshot-done")).outputs.due).toBe('["judge"]');
  expect(w.started()).toEqual([]);
});

test("a judge that spends its budget hands on, and is not started again", async () => {
  const model = await serveModel();
  onTestFinished(model.close);
  const w = await withoutApp(pages(4), { intent: MODERNISE, env: model.env });
  expect(succeeded(await w.run("judge", { max_model_calls: "2" })).outputs.due).toContain("judge");
  expect(await w.chain(...w.started())).not.toContain("judge");
  expect([w.audits().length, w.open("fixer").length]).toEqual([2, 1]);
});

test("a broken campaign fails the runs, and holds no other back", async () => {
  const w = await withoutApp(pages(1));
  w.repo.push({ ".github/ContentHawk/TODO/2020-01-01_Snapshot_broken.md": "No table.\n" });
  expect([(await w.run("snapshot-done")).code, w.started()]).toEqual([1, ["judge"]]);
  expect([(await w.run("judge")).code, w.started()]).toEqual([1, ["pr-creator", "fixer"]]);
});

test("a dispatch that is refused is a warning with its remedy", async () => {
  const w = await withoutApp(pages(1));
  w.github.intercept = ({ path }, apply) =>
    path.endsWith("/dispatches")
      ? { status: 403, body: { message: "Resource not accessible by integration" } }
      : apply();
  expect(succeeded(await w.run("snapshot-done")).output).toMatch(/::warning::content-judge.yml .*actions: write/);
});
