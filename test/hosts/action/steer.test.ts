import { expect, test } from "vitest";
import { ALICE, APP_BOT, STRANGER } from "../../support/github/repository.ts";
import { pages } from "../../support/pages.ts";
import { withoutApp } from "./support.ts";

async function withOpenFix() {
  const w = await withoutApp(pages(1));
  await w.chain("judge");
  return w;
}

test("retry is answered once, and starts the fixer even if that has just failed", async () => {
  const w = await withOpenFix();
  w.repo.close(w.open("fixer")[0]);
  await w.repo.runs.perform("content-fixer.yml", async () => ({ code: 1 }));
  const steer = w.comment(w.audits()[0], "/contenthawk retry");
  expect([(await steer()).outputs.answered, w.started()]).toEqual(["true", ["fixer"]]);
  expect([(await steer()).outputs.answered, w.started()]).toEqual(["false", []]);
  await w.chain("fixer");
  expect(w.open("fixer")).toHaveLength(1);
});

test("cancel starts snapshot-done, although the steer job is a run of that workflow", async () => {
  const w = await withOpenFix();
  await w.comment(w.audits()[0], "/contenthawk cancel")();
  await w.chain(...w.started());
  expect([w.open("fixer").length, w.open("DONE").length]).toEqual([0, 1]);
});

test("pause holds a campaign, and resume starts it again", async () => {
  const w = await withoutApp(pages(1));
  await w.comment(w.repo.pulls[0], "/contenthawk pause")();
  expect([w.started(), await w.chain("snapshot-done")]).toEqual([[], ["snapshot-done"]]);
  await w.comment(w.repo.pulls[0], "/contenthawk resume")();
  expect(w.started()).toEqual(["judge"]);
});

test("strangers, bots, edits and mere mentions are let be, and an unknown command gets the list", async () => {
  const w = await withoutApp(pages(1));
  const [catalog, writes] = [w.repo.pulls[0], w.github.writes.length];
  for (const steer of [
    w.comment(catalog, "/contenthawk cancel", STRANGER),
    w.comment(catalog, "/contenthawk cancel", APP_BOT),
    w.comment(catalog, "/contenthawk cancel", ALICE, "edited"),
    w.comment(catalog, "Should we /contenthawk cancel this?"),
  ])
    expect((await steer()).outputs.answered).toBe("false");
  expect(w.github.writes).toHaveLength(writes);

  await w.comment(catalog, "/contenthawk hurry")();
  expect(w.repo.comments.at(-1).body).toMatch(/not a command.*`retry`/);
  const { code, output } = await w.run("steer", {}, { GITHUB_EVENT_NAME: "push" });
  expect([code, output]).toEqual([1, expect.stringContaining("on: issue_comment")]);
});
