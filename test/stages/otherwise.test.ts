// What the stages do when things go otherwise than planned.
import { describe, expect, it } from "vitest";
import { PassingError, SystemicError } from "../../src/core/errors.ts";
import { openMemoryForge } from "../support/memory-forge/forge.ts";
import { closedBy, STRANGER } from "../support/memory-forge/repository.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";
import { A, B, C, PROGRESS, type Rehearsal, rehearse, SNAPSHOT } from "./rehearsal.ts";

type Act = (site: Rehearsal) => unknown;
const throwing = (error: Error) => () => Promise.reject(error);

describe("the judge", () => {
  it("files in row order, whatever order the answers come in", async () => {
    const site = await rehearse({ intent: MODERNISE });
    let release = () => {};
    const lastAsked = new Promise<void>((resolve) => {
      release = resolve;
    });
    await site.run("judge", {
      beforeReply: ({ page }) => (page === A ? lastAsked : page === C && setImmediate(release)),
    });
    expect(await site.results()).toEqual({ [A]: "#2", [B]: "#3", [C]: "skipped" });
  });

  it.each<[string, Act, object]>([
    ["moves", (site) => site.move(A, "docs/moved.md"), { "docs/moved.md": "#2" }],
    ["is deleted", (site) => site.push({ [A]: null }), { [A]: "skipped the page is gone" }],
    [
      "is one that the model is unsure of",
      (site) => site.rewrite(A, "Plain", "Doubtful"),
      { [A]: "skipped unsure: It depends on the kiosks" },
    ],
  ])("ends the row of a page that %s", async (_, act, results) => {
    const site = await rehearse({ intent: MODERNISE, files: { [A]: toyPage(1) } });
    act(site);
    await site.run("judge");
    expect(await site.results()).toEqual(results);
  });

  it("goes on past an unusable reply, and asks a person after three runs", async () => {
    const site = await rehearse({ intent: MODERNISE, files: { [A]: toyPage(1, [], "Baffling"), [B]: toyPage(2) } });
    expect((await site.run("judge")).failures).toEqual([]);
    expect(await site.results()).toEqual({ [A]: expect.stringMatching(/^pending attempt 1/), [B]: "#2" });
    expect((await site.run("judge")).failures).toEqual([expect.stringContaining("No page that was tried")]);
    await site.run("judge");
    expect(site.item(3).labels).toEqual(["x", "needs-human"]);
  });

  it.each([new SystemicError("The key is wrong."), new PassingError("The provider is down.")])(
    "fails and touches no row after: %s",
    async (error) => {
      const site = await rehearse({ intent: MODERNISE });
      expect((await site.run("judge", { beforeReply: throwing(error) })).failures).toHaveLength(1);
      expect(Object.values(await site.results())).toEqual(["pending", "pending", "pending"]);
    },
  );

  it("saves its progress and succeeds at the budget, and never pays twice", async () => {
    const site = await rehearse({ intent: MODERNISE, config: { concurrency: 1 } });
    expect(await site.run("judge", { maxModelCalls: 1 })).toMatchObject({ failures: [], stopped: expect.any(String) });
    expect(await site.results()).toEqual({ [A]: "#2", [B]: "pending", [C]: "pending" });
    await site.run("judge");
    expect(site.asked).toEqual([A, B, C]);
  });

  it("files nothing if the issues cannot be listed", async () => {
    const site = await rehearse();
    const forge = openMemoryForge(site);
    forge.tracker.items = throwing(new PassingError("GitHub is down."));
    await expect(site.run("judge", { forge })).rejects.toThrow("GitHub is down.");
    expect(site.openIssues()).toEqual([]);
  });

  it("pays no model if it may not commit", async () => {
    const site = await rehearse({ intent: MODERNISE });
    const forge = openMemoryForge(site);
    forge.code.assertCanCommit = throwing(new SystemicError("Grant contents: write."));
    expect((await site.run("judge", { forge })).failures).toEqual(["Grant contents: write."]);
    expect(site.asked).toEqual([]);
  });

  it("closes the later issues of two runs at once as duplicates", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    await Promise.all([site.run("judge"), site.run("judge")]);
    await site.run("pr-creator");
    expect([site.item(2).state, site.item(3).reason]).toEqual(["open", "duplicate"]);
    expect(await site.results()).toEqual({ [A]: "#2" });
  });

  it("takes no stranger's issue for its own", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    site.open({ title: "Mine", labels: ["x"], body: `<!-- contenthawk {"kind":"audit","path":"${A}"} -->` }, STRANGER);
    await site.run("judge");
    expect(await site.results()).toEqual({ [A]: "#3" });
    expect(site.openIssues()).toEqual([2, 3]);
  });

  it("serves the other campaigns when one is broken, and then fails", async () => {
    const site = await rehearse();
    await site.start({ label: "y", intent: MODERNISE });
    site.rewrite(SNAPSHOT, "CheckResult", "Outcome");
    expect((await site.run("judge")).failures).toEqual([expect.stringContaining(SNAPSHOT)]);
    expect(site.openIssues()).toHaveLength(2);
  });
});

describe("the fixer", () => {
  it.each<[string, Act]>([
    ["gone", (site) => site.push({ [A]: null })],
    ["mended", (site) => site.rewrite(A, "Azure AD", "Entra ID")],
  ])("closes the issue of a page that is %s", async (_, act) => {
    const site = await rehearse();
    await site.run("judge");
    act(site);
    await site.run("fixer");
    expect(site.item(2).reason).toBe("completed");
    expect(closedBy(site.pull("fixer").body)).toEqual([3]);
  });

  it("remembers a refusal for each issue, until a maintainer asks for a retry", async () => {
    const site = await rehearse();
    await site.runAll("judge", "fixer");
    site.close(4);
    site.comment(2, "/contenthawk retry", STRANGER);
    site.comment(3, "/contenthawk retry");
    await site.run("fixer");
    expect(site.pull("fixer").branch).toBe("ContentHawk/fixer/x/2");
    expect(closedBy(site.pull("fixer").body)).toEqual([3]);
  });

  it.each([
    ["makes its conflicting fix again", false],
    ["leaves a conflicting fix that holds a person's commit", true],
  ])("%s", async (_, isTheirs) => {
    const site = await rehearse();
    await site.runAll("judge", "fixer");
    if (isTheirs) site.push({ "notes.txt": "Mine\n" }, "ContentHawk/fixer/x/1");
    const { head } = site.item(4);
    site.rewrite(A, "Sign in", "Log on");
    await site.run("fixer");
    expect([site.conflicts(4), site.item(4).head === head]).toEqual([isTheirs, isTheirs]);
  });

  it("closes the issues of a merged fix when the repository does not", async () => {
    const site = await rehearse();
    await site.runAll("judge", "fixer");
    site.closesIssues = false;
    site.merge(4);
    await site.run("fixer");
    expect(site.openIssues()).toEqual([]);
  });
});

describe("the progress PR", () => {
  it.each<[string, Act]>([
    ["merged", (site) => site.merge(site.pull("judge").number)],
    ["squashed", (site) => site.merge(site.pull("judge").number, "squash")],
    ["closed", (site) => site.close(site.pull("judge").number)],
    ["lost with its branch", (site) => site.setBranch(PROGRESS, null)],
  ])("may be %s halfway", async (_, act) => {
    const site = await rehearse({ issuePreferences: "1 issue per run", config: { concurrency: 1 } });
    await site.runAll("judge", "pr-creator");
    act(site);
    await site.runAll("judge", "judge", "pr-creator");
    expect(site.merge(site.pull("judge").number)).toBe(true);
    expect(await site.results()).toEqual({ [A]: "#2", [B]: "#4", [C]: "skipped" });
  });

  it("carries over a row that a person edited on it, unless the default branch says otherwise", async () => {
    const site = await rehearse();
    await site.run("judge");
    for (const path of [A, B]) site.setResult(path, "skipped (on the branch)", PROGRESS);
    site.setResult(B, "skipped (on the default branch)");
    await site.run("pr-creator");
    site.merge(site.pull("judge").number);
    expect(await site.results()).toMatchObject({ [A]: "skipped on the branch", [B]: "skipped on the default branch" });
    expect(site.openIssues()).toEqual([]);
  });
});

describe("the closing PR", () => {
  it("supersedes the progress PR, and is withdrawn if an issue reopens", async () => {
    const site = await rehearse();
    await site.complete();
    await site.run("pr-creator");
    expect([site.pull("judge").state, site.pull("DONE").state]).toEqual(["closed", "open"]);
    site.reopen(2);
    await site.run("snapshot-done");
    expect(site.pull("DONE").state).toBe("closed");
  });

  it("counts each outcome apart, and a deleted issue as closed", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1), [B]: toyPage(2), [C]: toyPage(3) } });
    await site.run("judge");
    site.close(2);
    site.close(3, "not_planned");
    site.remove(4);
    await site.run("snapshot-done");
    expect(site.pull("DONE").body).toContain("1 resolved without our fix, 1 declined, 1 deleted or transferred");
  });
});

it.each(["judge", "pr-creator", "fixer", "snapshot-done"] as const)(
  "a second %s writes and asks nothing",
  async (stage) => {
    const site = await rehearse({ intent: MODERNISE });
    await site.runAll("judge", "fixer", "pr-creator");
    const before = [site.time, site.asked.length];
    await site.run(stage);
    expect([site.time, site.asked.length]).toEqual(before);
  },
);
