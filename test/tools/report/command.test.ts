import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openContext } from "../../../src/api/workspace.ts";
import { readMarker } from "../../../src/campaign/marker.ts";
import { auditIssue } from "../../../src/campaign/text/issue.ts";
import { silentLog } from "../../../src/core/log.ts";
import { runReport } from "../../../src/hosts/cli/handlers/report.ts";
import { runCommand } from "../../../src/hosts/cli/handlers/run.ts";
import { close, merge } from "../../../src/hosts/cli/handlers/tracker.ts";
import { steerCampaign } from "../../../src/stages/steer.ts";
import { diffsOf } from "../../../src/tools/report/diffs.ts";
import { findingsOf } from "../../../src/tools/report/findings.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { Repository } from "../../support/github/repository.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";
import { openReport } from "./browser.ts";

const RENAME = { intent: 'Replace "Console" with "Studio"', label: "rename" };
const PAGE = "\r\nOpen the Console.\r\n";
const HUNKS = [{ start: 1, lines: [" ", "-Open the Console.", "+Open the Studio."] }];

const shellIn = (directory, env = {}) => ({ directory, env, log: silentLog, signal: new AbortController().signal });

async function reportOf(shell, repo?) {
  const output = join(scratch(), "report.html");
  await runReport({ output, repo }, shell);
  const html = readFileSync(output, "utf8");
  return { html, ...JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/.exec(html)[1]) };
}

test("locally, an open fix and a merged one show their own diffs, and a refused one shows none", async () => {
  const root = commitAll(
    writeFiles(scratch(), { "site/a é.md": PAGE, "site/b.md": PAGE, "site/c.md": PAGE, "site/d.md": "Fine.\n" }),
  );
  const shell = shellIn(join(root, "site"));
  await runCommand({ ...RENAME, prs: "1 per PR" }, shell);
  await merge({ number: "1" }, shell);
  await runCommand({}, shell);
  const [first, , third] = (await reportOf(shell)).issues.map(({ fix }) => String(fix.number));
  commitChanges(root, { "site/d.md": "Still fine.\n" });
  await merge({ number: first }, shell);
  await close({ number: third }, shell);
  commitChanges(root, { "site/a é.md": "Rewritten since.\n" });
  git(root, ["reflog", "expire", "--expire=now", "--all"]);
  git(root, ["gc", "--quiet", "--prune=now"]);

  const { issues, html } = await reportOf(shell);
  expect(issues.map(({ path, outcome, fix }) => [path, outcome, fix?.hunks])).toEqual([
    ["a é.md", "fixed", HUNKS],
    ["b.md", "review", HUNKS],
    ["c.md", "stuck", undefined],
  ]);
  expect(issues[0].findings).toMatchObject([{ line: 2, suggestion: expect.stringContaining("Studio") }]);
  expect(html).toContain("50% finished");
  expect(html).toContain("Waits for a reviewer");
});

test("a campaign shows as proposed, then cancelled with nothing audited, and an unreadable one is named", async () => {
  const shell = shellIn(commitAll(writeFiles(scratch(), { "a.md": `${PAGE}TODO: more.\n` })));
  expect((await reportOf(shell)).html).toMatch(
    /Pages with no finding<.dt><dd class="value">0%.*Find placeholder text.*None yet/s,
  );
  await runCommand(RENAME, shell);
  expect((await reportOf(shell)).html).toMatch(/>Proposed<.*<code>rename<.*merge the catalog PR/s);

  await merge({ number: "1" }, shell);
  await steerCampaign(await openContext({}, shell), "cancel");
  commitChanges(shell.directory, { ".github/ContentHawk/TODO/2026-01-01_Snapshot_torn.md": "Torn.\n" });
  const { html, pages } = await reportOf(shell);
  expect(html).toMatch(/Snapshot_torn\.md<.h3><span[^>]*>Unreadable<.*>Cancelled</s);
  expect(pages).toMatchObject([{ state: "never", auditedFor: [] }]);
});

test("a moved page keeps its findings, and a reviewer's commit is part of the diff", async () => {
  const shell = shellIn(commitAll(writeFiles(scratch(), { "a.md": PAGE })));
  await runCommand(RENAME, shell);
  await merge({ number: "1" }, shell);
  await runCommand({}, shell);
  const { directory } = shell;
  git(directory, ["checkout", "-q", git(directory, ["branch", "--list", "--format=%(refname:short)", "*/fixer/*"])]);
  commitChanges(directory, { "a.md": "\r\nOpen Studio.\r\n" });
  git(directory, ["checkout", "-q", "main"]);
  await merge({ number: String((await reportOf(shell)).issues[0].fix.number) }, shell);
  commitChanges(directory, { "a.md": null, "b.md": "\r\nOpen Studio.\r\n" });
  expect((await reportOf(shell)).issues).toMatchObject([
    { path: "b.md", fix: { hunks: [{ lines: [" ", "-Open the Console.", "+Open Studio."] }] } },
  ]);
});

test("on GitHub, each finding links to its issue and PR and shows that PR's diff, and nothing is written", async (context) => {
  const repository = new Repository({ "a.md": PAGE, "b.md": PAGE, "c.md": PAGE, "d.md": PAGE });
  const github = await serveGitHub(repository);
  context.onTestFinished(() => github.close());
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "actions-token", CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
  const inCheckout = () => shellIn(repository.checkout(), env);
  await runCommand({ ...RENAME, prs: "1 per PR", repo: "acme/docs" }, inCheckout());
  repository.merge(repository.pulls[0]);
  await runCommand({ repo: "acme/docs" }, inCheckout());
  const fixes = repository.pulls.filter(({ head }) => head.includes("/fixer/"));
  repository.push({ "c.md": "\r\nOpen Studio.\r\n" }, fixes[2].head);
  repository.push({ "d.md": "\r\nOpen Studio.\r\n" }, fixes[3].head);
  repository.merge(fixes[0]);
  repository.merge(fixes[2]);

  github.requests.length = 0;
  const { issues, html } = await reportOf(inCheckout(), "acme/docs");
  const reviewed = [{ start: 1, lines: [" ", "-Open the Console.", "+Open Studio."] }];
  expect(issues.map(({ outcome, fix }) => [outcome, fix.number, fix.hunks])).toEqual([
    ["fixed", fixes[0].number, HUNKS],
    ["review", fixes[1].number, HUNKS],
    ["fixed", fixes[2].number, reviewed],
    ["review", fixes[3].number, reviewed],
  ]);
  expect([github.writes, github.unserved]).toEqual([[], []]);
  expect(github.requests.length).toBeLessThan(40);

  const { page } = await openReport(context, html);
  await page.fill("#search", "d.md");
  await page.click(".opener");
  expect(await page.locator(".details a").evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual([
    `/acme/docs/issues/${issues[3].number}`,
    `/acme/docs/pull/${fixes[3].number}`,
  ]);
  expect(await page.textContent(".diff ins span")).toBe("Open Studio.");
});

test("the diffs that would take too many requests are left out, with the way to get them", async () => {
  const [warnings, asked] = [[], []];
  const code = {
    mergeBase: async () => "fork",
    readFile: async (commit, path) => asked.push(path) && Buffer.from(`${commit}\n`.repeat(300)),
  };
  const changes = Array.from({ length: 80 }, (_, i) => ({
    commit: "head",
    isFixersOwn: true,
    path: `${i}.md`,
    judgedAt: null,
  }));
  const log = { ...silentLog, warn: (message) => warnings.push(message) };
  const diffs = await diffsOf(changes, { forge: { code }, git: null, base: "tip", log });
  expect([diffs.size, asked.length, warnings]).toEqual([50, 100, [expect.stringMatching(/30 pages.*git fetch/)]]);
  expect(diffs.get(changes[0])[0].lines.slice(199)).toEqual(["-fork", " … the rest is in the pull request"]);
});

test.each([1, 3, 100, 900])("all %i findings of an issue are counted, and suggestions read as written", (amount) => {
  const suggestion = "Write <b>*A_</b> & [B] for @team | fixes #1";
  const findings = Array.from({ length: amount }, (_, i) => ({
    ...{ line: i + 1, quote: "### Suggestions\n**999. Line 1**", problem: "Wrong", severity: "blocker" },
    ...{ suggestion, sources: [] },
  }));
  const campaign = {
    label: "x",
    fields: {},
    repository: { base: { commit: "c" } },
    working: { task: { kind: "check" }, assignees: [] },
  };
  const audited = { campaign, page: { path: "a.md", text: "" }, runId: "1", template: null, permalink: () => null };
  const issue = auditIssue(audited, { summary: "Wrong", findings });
  const read = findingsOf({ ...issue, marker: readMarker(issue.body) });
  expect([read.findings.length + read.unlisted, read.findings[0].suggestion]).toEqual([amount, suggestion]);
});

test("an issue that the original filed is one finding, named by its title", () => {
  const issue = { title: "🦅 ContentHawk - Content Audit: Old advice", body: "", marker: { kind: "audit" } };
  expect(findingsOf(issue).findings).toMatchObject([{ problem: "Old advice", line: null }]);
});
