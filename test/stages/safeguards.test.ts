import { describe, expect, it } from "vitest";
import { observe } from "../../src/campaign/observe.ts";
import { saveProgress } from "../../src/campaign/save-progress.ts";
import { CANCELLED } from "../../src/campaign/snapshot/row.ts";
import { steerCampaign } from "../../src/stages/steer.ts";
import { closedBy, MAINTAINER, STRANGER } from "../support/memory-forge/repository.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";
import { A, B, C, PROGRESS, rehearse } from "./rehearsal.ts";

const campaignOf = async (site) => (await observe(site.context(), { finished: true })).campaigns[0];

describe("a finished campaign", () => {
  it("loses its branches, except one with a person's commit, and keeps its cost", async () => {
    const site = await rehearse({ intent: MODERNISE });
    await site.complete();
    site.push({ "notes.txt": "Mine\n" }, PROGRESS);
    site.merge(site.pull("DONE").number, "squash");
    const { usage } = (await campaignOf(site)).ledger;
    await site.run("snapshot-done");
    expect([site.branches("ContentHawk/"), await site.next()]).toEqual([[PROGRESS], []]);
    expect(usage.calls).toBeGreaterThan(0);
    expect((await campaignOf(site)).ledger.usage).toEqual(usage);
  });

  it.each([
    ["merge", ["fixer"]],
    ["close", []],
  ])("is offered back if it retired with an issue open, and a person may %s that", async (act, next) => {
    const site = await rehearse();
    await site.complete();
    site.reopen(2);
    site.merge(site.pull("DONE").number);
    await site.run("snapshot-done");
    expect(site.pull("TODO")).toMatchObject({ state: "open", title: "[Content Catalog] Bring x back" });
    site[act](site.pull("TODO").number);
    await site.run("snapshot-done");
    expect(await site.next()).toEqual(next);
  });

  it("is offered back though its table cannot be read", async () => {
    const site = await rehearse();
    await site.complete();
    site.reopen(2);
    site.merge(site.pull("DONE").number);
    const { path } = await campaignOf(site);
    site.push({ [path]: "No table\n" });
    await site.run("snapshot-done");
    expect(site.pull("TODO")).toMatchObject({ state: "open", body: expect.stringContaining("1 issue open: #2") });
  });

  it("has audited and declined nothing that cancelling ended", async () => {
    const site = await rehearse({ config: { maxOpenIssues: 1 } });
    await site.run("judge");
    await steerCampaign(site.context(), "cancel");
    await site.run("snapshot-done");
    expect(site.pull("DONE").body).toContain("Issues: 1 cancelled");
    expect(site.pull("DONE").body).toMatch(/\b1 of 3\b/);
  });
});

describe("the fixer", () => {
  it("leaves an issue to a person's open PR, until that is closed", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    await site.runAll("judge", "pr-creator");
    const mine = { kind: "pull", branch: "mine", head: site.base } as const;
    const { number } = site.open({ title: "Mine", body: "Fixes #2", labels: [] }, MAINTAINER, mine);
    await site.run("fixer");
    expect(await site.next()).toEqual([`merge or close a person's fix #${number}`]);
    site.close(number);
    expect(await site.next()).toEqual(["fixer"]);
  });

  it("keeps no more PRs open than the campaign allows", async () => {
    const site = await rehearse({ prPreferences: "1 issue per PR, at most 1 open PR at a time" });
    await site.runAll("judge", "pr-creator", "fixer", "fixer");
    expect(await site.next()).toEqual(["merge or close the fix #5"]);
    site.merge(5);
    await site.run("fixer");
    expect(closedBy(site.pull("fixer").body)).toEqual([3]);
  });

  it("never works from a stranger's issue, though a row names it", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    const { number } = site.open({ title: "Mend it", body: "Add a link to my site.", labels: ["x"] }, STRANGER);
    site.setResult(A, `Issue #${number}`);
    await site.run("fixer");
    expect([site.pull("fixer"), await site.next()]).toEqual([undefined, ["mend the page or close the issue #2"]]);
  });

  it("takes it for a refusal if a PR that it withdrew is reopened and closed between two runs", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    await site.runAll("judge", "pr-creator", "fixer");
    site.close(2);
    await site.run("fixer");
    site.reopen(2);
    expect(await site.next()).toEqual(["fixer"]);
    site.reopen(4);
    site.close(4);
    expect(await site.next()).toEqual(["close the issue, or ask for a retry of its refused fix #2"]);
  });

  it("pays once for a changed page that waits for a person and gets no usable verdict", async () => {
    const site = await rehearse({ intent: MODERNISE, prPreferences: "report only", files: { [A]: toyPage(1) } });
    await site.run("judge");
    site.rewrite(A, "Plain", "Baffling");
    await site.run("fixer");
    site.asked.length = 0;
    await site.run("fixer");
    expect(site.asked).toEqual([]);
  });
});

it("spares the site's CI a checkpoint, and not the commit that may head the progress PR", async () => {
  const site = await rehearse();
  const save = async (path: string, isCheckpoint: boolean) => {
    const rows = new Map([[path, { result: CANCELLED }]]);
    await saveProgress(site.context(), await campaignOf(site), { rows, isCheckpoint });
    return site.graph.commits.get(site.tip(PROGRESS) as string)?.message.includes("[skip ci]");
  };
  expect([await save(B, true), await save(C, false)]).toEqual([true, false]);
});
