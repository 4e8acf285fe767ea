// Each is a fault that the simulation found, in its smallest form.
import { describe, expect, it, vi } from "vitest";
import { PassingError } from "../../src/core/errors.ts";
import { fixer } from "../../src/stages/fixer.ts";
import { openMemoryForge } from "../support/memory-forge/forge.ts";
import { closedBy } from "../support/memory-forge/repository.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";
import { A, B, C, PROGRESS, rehearse, SNAPSHOT } from "./rehearsal.ts";

describe("a page that is listed twice", () => {
  it("settles after it has moved, instead of gaining a row in every run", async () => {
    const site = await rehearse();
    site.rewriteRow(A, "$&$&");
    site.move(A, "docs/moved.md");
    await site.runAll("judge", "pr-creator");
    expect(await site.next()).toEqual(["fixer"]);
    expect(site.read(SNAPSHOT, PROGRESS)?.match(/^\| docs/gm)).toHaveLength(4);
  });

  it("gets no second issue from a copy of its row that was made after it moved", async () => {
    const site = await rehearse({ config: { maxOpenIssues: 1 } });
    site.move(B, "docs/moved.md");
    site.setField("Search Scope", "docs");
    await site.run("judge");
    site.close(2);
    await site.run("judge");
    site.rewriteRow(B, "$&$&");
    expect(await site.results()).toEqual({ [A]: "#2", "docs/moved.md": "#3", [C]: "pending" });
  });

  it("is decided in its second row, though the first says otherwise", async () => {
    const site = await rehearse();
    site.rewriteRow(C, `| ${C} | uncategorized | - | - | - | skipped (long ago) |\n$&`);
    await site.run("judge");
    expect(await site.next()).not.toContain("judge");
  });
});

describe("an edit of the configuration table", () => {
  const files = { [A]: toyPage(1), "blog/b.md": toyPage(2) };

  it("gives a page that has moved no second row and no second issue", async () => {
    const site = await rehearse({ files, scope: "docs" });
    await site.run("judge");
    site.move(A, "blog/moved.md");
    site.setField("Search Scope", "all pages");
    await site.run("judge");
    expect(await site.results()).toEqual({ "blog/moved.md": "#2", "blog/b.md": "#3" });
  });

  it("finds the issue of an added row again, after the progress branch is lost", async () => {
    const site = await rehearse({ files, scope: "docs" });
    site.setField("Search Scope", "all pages");
    await site.run("judge");
    site.setBranch(PROGRESS, null);
    await site.run("judge");
    expect(site.openIssues()).toEqual([2, 3]);
  });

  it("does not keep a duplicate open", async () => {
    const site = await rehearse();
    await site.run("judge");
    const { number } = site.open(site.item(2), site.item(2).author);
    site.setField("Search Scope", "docs");
    await site.run("pr-creator");
    expect(site.item(number).reason).toBe("duplicate");
  });

  it("lets the rows end though the scope has since lost its pages", async () => {
    const site = await rehearse({ files, scope: "docs" });
    site.push({ [A]: null });
    site.setField("Processing Priority", "newest first");
    expect((await site.run("judge")).failures).toEqual([]);
    expect(await site.results()).toEqual({ [A]: "skipped the page is gone" });
  });
});

it("keeps a person's file on the progress branch when its table cannot be read", async () => {
  const site = await rehearse();
  await site.run("judge");
  site.push({ "notes.txt": "Mine\n" }, PROGRESS);
  site.rewrite(SNAPSHOT, "CheckResult", "Outcome", PROGRESS);
  await site.run("pr-creator");
  expect(site.read(SNAPSHOT, PROGRESS)).toContain("CheckResult");
  expect(site.read("notes.txt", PROGRESS)).toBe("Mine\n");
});

describe("a closing PR that conflicts", () => {
  it("is made again", async () => {
    const site = await rehearse();
    await site.complete();
    site.setResult(C, "skipped (by hand)");
    expect(await site.next()).toEqual(["snapshot-done"]);
    await site.run("snapshot-done");
    expect(site.merge(site.pull("DONE").number)).toBe(true);
    expect((await site.results())[C]).toBe("skipped by hand");
  });

  it("waits for the person who committed to it", async () => {
    const site = await rehearse();
    await site.complete();
    site.push({ "notes.txt": "Mine\n" }, "ContentHawk/DONE/x");
    site.setResult(C, "skipped (by hand)");
    expect(await site.next()).toEqual([`resolve the conflict #${site.pull("DONE").number}`]);
  });
});

it("cannot merge a stopped campaign's rows into a newer snapshot, and closes its progress PR", async () => {
  const site = await rehearse();
  await site.runAll("judge", "pr-creator");
  await site.start({ label: "y" });
  site.push({ [SNAPSHOT]: null });
  expect(site.merge(site.pull("judge").number)).toBe(false);
  await site.run("snapshot-done");
  expect(site.pull("judge")).toMatchObject({ branch: "ContentHawk/judge/x", state: "closed" });
});

it("keeps the progress PR of a campaign whose file is named for another label", async () => {
  const site = await rehearse();
  site.move(SNAPSHOT, SNAPSHOT.replace("_x.md", "_other.md"));
  await site.runAll("judge", "pr-creator", "snapshot-done");
  expect(site.pull("judge")).toMatchObject({ branch: "ContentHawk/judge/x", state: "open" });
});

it("leaves a page to the PR that may have opened, though its write failed", async () => {
  const site = await rehearse();
  await site.start({ label: "y", intent: MODERNISE });
  await site.run("judge");
  const forge = openMemoryForge(site);
  const { createPull } = forge.tracker;
  forge.tracker.createPull = (pull) => createPull(pull).then(() => Promise.reject(new PassingError("It timed out.")));
  await site.run("fixer", { forge });
  expect(site.all().filter(({ branch }) => branch?.includes("/fixer/"))).toHaveLength(1);
});

it("closes a progress PR that outlives its campaign", async () => {
  const site = await rehearse();
  await site.runAll("judge", "pr-creator", "fixer");
  site.merge(site.pull("fixer").number);
  const forge = openMemoryForge(site);
  forge.tracker.update = () => Promise.reject(new PassingError("A write failed."));
  await site.run("snapshot-done", { forge });
  site.merge(site.pull("DONE").number);

  expect(await site.next()).toEqual(["snapshot-done"]);
  await site.run("snapshot-done");
  expect(site.pull("judge").state).toBe("closed");
  expect(await site.next()).toEqual([]);
});

it("stops promising to close an issue before a fix is made again without it", async () => {
  const site = await rehearse({ intent: MODERNISE });
  await site.runAll("judge", "fixer");
  site.push({ [A]: toyPage(1, ["modernise"], "Delicate") });
  const forge = openMemoryForge(site);
  const { commit } = forge.code;
  const promised: number[][] = [];
  forge.code.commit = (request) => {
    if (request.branch.includes("/fixer/")) promised.push(closedBy(site.pull("fixer").body));
    return commit(request);
  };
  await site.run("fixer", { forge });
  expect(promised).toEqual([[3]]);
  expect(site.item(2).labels).toContain("needs-human");
});

it("hands an issue to a person when its changed page never gets a usable reply", async () => {
  const site = await rehearse({ intent: MODERNISE, files: { [B]: toyPage(2) } });
  await site.run("judge");
  site.rewrite(B, "Plain", "Baffling");
  await site.run("fixer");
  expect(await site.next()).toEqual(["pr-creator", "mend the page or close the issue #2"]);
});

it("withdraws the later of two campaigns' fixes of one page, which is no refusal", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.start({ label: "y", intent: MODERNISE });
  await site.run("judge");
  await Promise.all(["x", "y"].map((label) => fixer(site.context(), { label })));
  await site.run("fixer");
  expect([site.item(5).state, site.item(6).state]).toEqual(["open", "closed"]);
  site.merge(5);
  await site.run("fixer");
  expect(closedBy(site.item(7).body)).toEqual([4]);
});

it("does not withdraw a fix that a person closed during the run, so the refusal stands", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.runAll("judge", "pr-creator", "fixer");
  site.close(2);
  const forge = openMemoryForge(site);
  const { files } = forge.code;
  vi.spyOn(forge.code, "files").mockImplementation((commit) => {
    site.close(4);
    return files(commit);
  });
  const { deeds } = await site.run("fixer", { forge });
  expect(deeds.filter(({ action }) => action === "closed")).toEqual([]);
  site.reopen(2);
  expect(await site.next()).toEqual(["close the issue, or ask for a retry of its refused fix #2"]);
});

it("keeps a person's commit on a branch of its own, when a closing PR is made again", async () => {
  const site = await rehearse();
  await site.complete();
  const theirs = site.push({ "notes.txt": "Mine\n" }, "ContentHawk/DONE/x");
  for (const _ of ["once", "twice"]) {
    const { number } = site.pull("DONE");
    site.close(number);
    site.comment(number, "/contenthawk retry");
    await site.run("snapshot-done");
  }
  expect(site.pull("DONE").state).toBe("open");
  expect(site.branches("ContentHawk/kept/")).toEqual([`ContentHawk/kept/${theirs}`]);
  expect(site.graph.ancestors(site.tip(`ContentHawk/kept/${theirs}`) as string)).toContain(theirs);
});

it("follows a page that it may not fix, says what that makes due, and pays to look at it only once", async () => {
  const site = await rehearse({ intent: MODERNISE, prPreferences: "report only", files: { [A]: toyPage(1) } });
  await site.runAll("judge", "pr-creator");
  site.push({ [A]: null, "docs/moved.md": `${toyPage(1)}More.\n` });
  expect((await site.run("fixer")).next).toMatchObject([{ due: ["pr-creator"] }]);
  await site.run("fixer");
  expect(site.asked).toEqual([A, "docs/moved.md"]);
});

it("does not take an issue that it closed for lack of a row as declined, once the row is back", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.run("judge");
  site.setResult(A, "skipped");
  await site.run("snapshot-done");
  expect(site.item(2).reason).toBe("not_planned");
  site.setResult(A, "pending");
  await site.run("judge");
  expect(await site.results()).toEqual({ [A]: "#4" });
});

describe("a page that moves", () => {
  it("is followed a second time with no history, after its first move was merged", async () => {
    const site = await rehearse({ config: { maxOpenIssues: 1 } });
    site.move(B, "docs/once.md");
    await site.run("judge");
    site.setField("Search Scope", "docs");
    await site.runAll("judge", "pr-creator");
    site.merge(site.pull("judge").number);
    expect(site.read(SNAPSHOT)).toContain("docs/once.md");
    site.move("docs/once.md", "docs/twice.md");
    site.close(2);
    await site.run("judge");
    expect((await site.results())["docs/twice.md"]).toBe("#4");
  });

  it("is not taken for gone by a run that reads an older commit", async () => {
    const site = await rehearse({ prPreferences: "report only" });
    await site.run("judge");
    const forge = openMemoryForge(site);
    vi.spyOn(forge.code, "defaultBranch").mockResolvedValueOnce({ name: "main", commit: site.base });
    site.move(A, "docs/moved.md");
    await site.run("fixer");
    await site.run("fixer", { forge });
    expect(site.openIssues()).toEqual([2, 3]);
  });

  it("says whose fix it waits for, though that names its old path", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    await site.runAll("judge", "fixer");
    site.move(A, "docs/moved.md");
    site.setField("Search Scope", "docs");
    await site.start({ label: "y", intent: MODERNISE });
    await site.run("judge");
    expect(await site.next()).toContain("merge or close another fix of the same page #3");
  });
});

it.each([C, "docs/moved.md"])("keeps a second row for %s that a person adds on the progress branch", async (path) => {
  const site = await rehearse();
  if (path !== C) site.move(C, path);
  await site.run("judge");
  site.rewriteRow(path, `$&| ${path} | uncategorized | - | - | - | skipped (by hand) |\n`, PROGRESS);
  await site.run("pr-creator");
  expect(site.read(SNAPSHOT, PROGRESS)).toContain("by hand");
});

it("files no second issue for a moved page, when a second row for it is pending", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.run("judge");
  site.move(A, "docs/moved.md");
  await site.run("fixer");
  site.rewriteRow("docs/moved.md", "$&| docs/moved.md | uncategorized | - | - | - | pending |\n", PROGRESS);
  await site.run("judge");
  expect(site.openIssues()).toEqual([2]);
});

it("takes a file out of one fix when a person's commit adds it to another", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1), [B]: toyPage(2) }, config: { issuesPerPr: 1 } });
  await site.runAll("judge", "fixer");
  const later = site.pull("fixer");
  site.push({ [B]: `${toyPage(2)}More.\n` }, later.branch.replace(/2$/, "1"));
  expect(await site.next()).toContain("fixer");
  await site.run("fixer");
  expect(site.item(later.number).state).toBe("closed");
});

it("holds a file that a person's commit adds to a fix", async () => {
  const site = await rehearse({ config: { issuesPerPr: 1, prsPerRun: 1 } });
  await site.runAll("judge", "fixer");
  const { branch, number } = site.pull("fixer");
  site.push({ [B]: `${toyPage(2)}More.\n` }, branch);
  await site.run("fixer");
  expect(site.pull("fixer").number).toBe(number);
  expect(await site.next()).not.toContain("fixer");
});

it("never closes another campaign's issue that a row names", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.run("judge");
  const body = `### File\n\`${A}\`\n\n<!-- gh-aw-workflow-id: content-judge -->`;
  const { number } = site.open({ ...site.item(2), labels: ["y"], body }, site.item(2).author);
  site.setResult(A, `Issue #${number}`, PROGRESS);
  await site.run("pr-creator");
  expect(site.item(number).state).toBe("open");
});

it("leaves the branch of a fix as its body describes it, if a person closes the fix during the run", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1), [B]: toyPage(2) } });
  await site.runAll("judge", "fixer");
  const { number, branch, head } = site.pull("fixer");
  site.close(2);
  const forge = openMemoryForge(site);
  vi.spyOn(forge.tracker, "conflicts").mockImplementationOnce(async () => {
    site.close(number);
    return false;
  });
  const { deeds } = await site.run("fixer", { forge });
  expect(site.tip(branch)).toBe(head);
  expect(deeds.map(({ detail }) => detail)).toContain("was merged or closed in the meantime");
});

it("sees a refusal of a fix that a killed run had withdrawn", async () => {
  const site = await rehearse({ files: { [A]: toyPage(1) } });
  await site.runAll("judge", "fixer");
  const { number } = site.pull("fixer");
  site.close(2);
  await site.run("fixer");
  site.edit(number, { body: site.item(number).body.replace(/,"withdrawnAt":"[^"]+"/, "") });
  expect(site.item(number).body).not.toContain("withdrawnAt");
  await site.run("judge");
  site.time += 60_000;
  site.reopen(2);
  site.reopen(number);
  site.close(number);
  expect(await site.next()).toContain("close the issue, or ask for a retry of its refused fix #2");
});

describe("a list that lags", () => {
  it("does not turn a fix that we withdrew into a refusal", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1), [B]: toyPage(2) } });
    await site.runAll("judge", "fixer");
    const { number } = site.pull("fixer");
    site.close(2);
    site.close(3);
    site.time += 60_000;
    await site.run("fixer");
    site.reopen(3);
    const forge = openMemoryForge(site, { lagMs: 30_000 });
    const { items } = forge.tracker;
    vi.spyOn(forge.tracker, "items").mockImplementation(async (label) =>
      (await items(label)).filter((item) => item.number !== 3),
    );
    await site.run("fixer", { forge });
    expect(site.item(number).body).toContain("**Withdrawn:**");
    expect(await site.next()).toContain("fixer");
  });

  it("keeps the older of two issues, though it lacks the newer one that the row names", async () => {
    const site = await rehearse({ files: { [A]: toyPage(1) } });
    await site.run("judge");
    const { number } = site.open(site.item(2), site.item(2).author);
    site.rewriteRow(A, `| ${A} | uncategorized | - | - | - | Issue #${number} |\n`, PROGRESS);
    const forge = openMemoryForge(site);
    const { items } = forge.tracker;
    vi.spyOn(forge.tracker, "items").mockImplementation(async (label) =>
      (await items(label)).filter((item) => item.number !== number),
    );
    await site.run("pr-creator", { forge });
    expect(site.openIssues()).toEqual([2]);
  });
});
