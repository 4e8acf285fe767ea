import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MODERNISE, pagePath, pages, RENAME, topic } from "../support/pages.ts";
import { cli, cliJson, inProject, node, succeeded } from "../support/product.ts";
import { commitAll, git, scratch, writeFiles } from "../support/repository.ts";
import { serveModel } from "../support/scripted-model.ts";

const checkout = (files: Record<string, string>) => commitAll(writeFiles(scratch(), files), "trunk");
const read = (directory: string, path: string) => readFileSync(join(directory, path), "utf8");
const openItems = async (directory: string) => (await cliJson(directory, ["issues"])).items;

test("the demo shows a whole campaign: issues, diffs and the finished snapshot", async () => {
  const { stdout } = succeeded(await node([inProject("scripts/demo.mjs")], { env: { TMPDIR: scratch() } }));
  expect(stdout).toContain("### Suggestions");
  expect(stdout).toContain("+1. Sign in to the **Tidewater Studio**.");
  expect(stdout).toMatch(/DONE\/.*_Snapshot_.*\| docs\/index\.md .* Issue #2 \|/s);
  expect(stdout).not.toMatch(/^\+.*service start/m);
});

test("run --merge goes to DONE, spares uncommitted work, and can be repeated", async () => {
  const directory = writeFiles(checkout({ ...pages(7), "notes.txt": "old" }), { "notes.txt": "unsaved" });
  const result = await cliJson(directory, ["run", "--intent", RENAME, "--issues", "3 per run", "--merge"]);
  expect(result.campaigns).toMatchObject([
    { label: "replace-azure-ad-microsoft-entra", done: true, issues: { fixed: 7 } },
  ]);
  expect(read(directory, pagePath(7))).toContain("with Microsoft Entra ID first");
  expect(git(directory, ["status", "--porcelain"])).toBe(" M notes.txt");
  expect(git(directory, ["log", "--all", "--format=%B"])).not.toMatch(/#\d/);
  expect(git(directory, ["branch", "--format=%(refname:short)"])).toBe("trunk");

  const again = await cliJson(directory, ["run", "--intent", RENAME, "--merge"]);
  expect(again.campaigns).toMatchObject([
    { label: "replace-azure-ad-microsoft-entra-2", done: true, rows: { skipped: 7 } },
  ]);
});

test("without --merge a person decides each step, and is told what is theirs to do", async () => {
  const directory = checkout(pages(2));
  const run = async (...flags: string[]) => succeeded(await cli(directory, ["run", ...flags])).stdout;
  const start = ["--intent", RENAME, "--prs", "1 per PR"];
  expect(await run(...start)).toContain("Waits for a maintainer to merge the catalog PR: #1");
  succeeded(await cli(directory, ["merge", "1"]));
  expect(await run(...start)).toContain("Waits for a reviewer to merge or close the fix: #4, #5");

  succeeded(await cli(directory, ["merge", "4"]));
  succeeded(await cli(directory, ["close", "5"]));
  expect(await run()).toContain("ask for a retry of its refused fix: #3");
  succeeded(await cli(directory, ["skip", "3", "It names the old portal on purpose"]));
  expect(await run()).toContain("1 fixed, 1 declined");
  expect((await openItems(directory)).map(({ title }) => title)).toEqual([
    expect.stringContaining("[Content Snapshot Done]"),
  ]);
});

test.each([
  ["a bad label", ["--intent", RENAME, "--label", "Not a label"], /kebab-case.*"not-label"/],
  ["an empty scope", ["--intent", RENAME, "--scope", "nowhere/"], /nowhere/],
  ["no model", ["--intent", MODERNISE], /CONTENTHAWK_MODEL/],
  ["no intent", ["--scope", "docs"], /--intent/],
  ["a budget that is no number", ["--intent", RENAME, "--max-model-calls", "few"], /whole number/],
  ["a campaign that does not exist", ["--label", "typo"], /No campaign "typo"/],
  ["a path through a file", ["-C", `${pagePath(1)}/site`], /not a folder/],
  ["no token", ["--intent", RENAME, "--repo", "acme/docs"], /GITHUB_TOKEN/],
  ["a merge on GitHub", ["--intent", RENAME, "--repo", "acme/docs", "--merge"], /local/],
])("%s gets one message with its remedy, and nothing is written", async (_, flags, remedy) => {
  const directory = checkout(pages(1));
  const { code, stdout, stderr } = await cli(directory, ["run", ...flags]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: [^\n]+\n(?:"contenthawk checks" [^\n]+\n)?$/);
  expect(stderr).toMatch(remedy);
  expect(git(directory, ["branch", "--list", "ContentHawk/*"])).toBe("");
  expect(existsSync(join(directory, ".git/contenthawk"))).toBe(false);
});

test("a folder without git can be previewed, and is told how to run", async () => {
  const directory = writeFiles(scratch(), pages(2));
  expect((await cliJson(directory, ["preview", "--intent", RENAME])).findings).toHaveLength(2);
  expect(await cli(directory, ["run", "--intent", RENAME])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("git init"),
  });
});

test("a dry run of each stage says what it would do, and changes nothing", async () => {
  const directory = checkout(pages(1));
  const state = async () => [git(directory, ["for-each-ref"]), await cliJson(directory, ["issues", "--all"])];
  for (const [command, plan] of [
    [["detective", "--intent", RENAME], "would open PR"],
    [["judge"], "would file issue"],
    [["fixer"], "would open PR"],
  ] as const) {
    const before = await state();
    expect(succeeded(await cli(directory, [...command, "--dry-run"])).stdout).toContain(plan);
    expect(await state()).toEqual(before);
    succeeded(await cli(directory, [...command]));
    if (command[0] === "detective") succeeded(await cli(directory, ["merge", "1"]));
  }
});

test("preview --fail-on-findings fails a pull request, with an annotation for each finding", async () => {
  const directory = writeFiles(scratch(), { "a, b.md": "Fine.\n\nUse Azure AD.\n", "c.md": "Fine.\n" });
  const gate = ["preview", "--intent", RENAME, "--fail-on-findings"];
  const { code, stdout } = await cli(directory, gate, { GITHUB_ACTIONS: "true" });
  expect(code).toBe(1);
  expect(stdout.match(/^::.*/gm)).toEqual([
    expect.stringMatching(/^::warning file=a%2C b\.md,line=3,title=ContentHawk::.*Entra/),
  ]);
  succeeded(await cli(directory, [...gate, "--scope", "c.md"]));
});

test("preview --fail-on-findings passes if no page has changed, but not if its scope can match none", async () => {
  const directory = checkout(pages(1));
  const gate = (scope: string) =>
    cli(directory, ["preview", "--intent", RENAME, "--fail-on-findings", "--scope", scope]);
  succeeded(await gate("pages changed since trunk"));
  expect(await gate("docs/*.mdx")).toMatchObject({ code: 2 });
});

test("another tool's findings start a campaign", async () => {
  const alert = {
    Check: "House.Terms",
    Line: 1,
    Span: [5, 10],
    Match: "e-mail",
    Message: "Use 'email'.",
    Severity: "warning",
    Action: { Name: "replace", Params: ["email"] },
  };
  const directory = checkout({ "a.md": "Use e-mail.\n", "b.md": "Use post.\n" });
  const findings = join(writeFiles(scratch(), { "vale.json": JSON.stringify({ "a.md": [alert] }) }), "vale.json");
  const { campaigns } = await cliJson(directory, ["run", "--findings", findings, "--merge"]);
  expect(campaigns).toMatchObject([{ done: true, pages: 1, issues: { fixed: 1 } }]);
  expect(read(directory, "a.md")).toBe("Use email.\n");
  expect(git(directory, ["ls-files", ".github/ContentHawk/TODO"])).toBe("");
});

test("two processes on one repository take turns, so no page is paid for or filed twice", async () => {
  const model = await serveModel();
  onTestFinished(model.close);
  const directory = checkout(pages(3));
  const run = (...args: string[]) => cliJson(directory, args, { ...model.env, CONTENTHAWK_CACHE_DIR: scratch() });
  await run("detective", "--intent", MODERNISE);
  await run("merge", "1");
  model.latencyMs = 500;
  const reports = await Promise.all([run("judge"), run("judge")]);
  expect(reports.map(({ usage }) => usage.calls).sort()).toEqual([0, 3]);
  expect(await openItems(directory)).toHaveLength(3);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s after the first write saves the progress", async (signal) => {
  const model = await serveModel();
  onTestFinished(model.close);
  const directory = checkout(pages(40, () => false));
  const running = cli(directory, ["run", "--intent", MODERNISE, "--merge"], model.env);
  model.latencyMs = 100;
  model.script = (call) => void (call.kind === "verdict" && call.topic === topic(20) && running.child.kill(signal));
  expect(succeeded(await running).stderr).toContain("Stopped early, with progress saved");
  const [{ rows }] = (await cliJson(directory, ["status"])).campaigns;
  expect([rows.skipped > 0, rows.pending > 0]).toEqual([true, true]);
});

test("a new campaign says what it will not see, and a running one what it will not apply", async () => {
  const directory = writeFiles(checkout(pages(1)), { "docs/new.md": "Azure AD", "notes.txt": "unsaved" });
  const warnings = async (...args: string[]) => succeeded(await cli(directory, args)).stderr.match(/^warning: .*/gm);
  expect(await warnings("run", "--intent", RENAME)).toEqual([expect.stringMatching(/changes to docs\/new\.md\.$/)]);
  await warnings("merge", "1");
  expect(await warnings("run", "--intent", RENAME, "--prs", "1 per PR")).toEqual([
    expect.stringMatching(/"1 per PR" is not applied.*PR Preferences/),
  ]);
  git(directory, ["switch", "-q", "--detach"]);
  expect(await warnings("detective", "--intent", "Fix broken links")).toEqual([
    expect.stringContaining("trunk, which is not checked out"),
  ]);
});

test("shards give the result of one judge, for the same calls, and a lost shard costs only its share", async () => {
  const model = await serveModel();
  onTestFinished(model.close);
  const judged = async (shards: string[]) => {
    const [directory, answers] = [checkout(pages(12, (i) => i % 3 === 0)), scratch()];
    const onNewMachine = (...args: string[]) =>
      cliJson(directory, args, { ...model.env, CONTENTHAWK_CACHE_DIR: scratch() });
    await onNewMachine("detective", "--intent", MODERNISE);
    await onNewMachine("merge", "1");
    await Promise.all(shards.map((shard) => onNewMachine("judge", "--shard", shard, "--answers", answers)));
    expect(await openItems(directory)).toEqual([]);
    const { deeds, usage } = await onNewMachine("judge", "--answers", answers);
    const [campaign] = (await onNewMachine("status")).campaigns;
    return { result: [deeds, campaign.rows, campaign.usage.calls], callsToFile: usage.calls };
  };
  const alone = await judged([]);
  expect(alone.callsToFile).toBe(12);
  expect(await judged(["1/4", "2/4", "3/4", "4/4"])).toEqual({ result: alone.result, callsToFile: 0 });
  expect(await judged(["1/4", "2/4", "4/4"])).toEqual({ result: alone.result, callsToFile: 3 });
});
