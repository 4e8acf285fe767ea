import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMarker } from "../../../src/campaign/marker.ts";
import { auditIssue } from "../../../src/campaign/text/issue.ts";
import { silentLog } from "../../../src/core/log.ts";
import { runReport } from "../../../src/hosts/cli/handlers/report.ts";
import { runCommand } from "../../../src/hosts/cli/handlers/run.ts";
import { close, merge } from "../../../src/hosts/cli/handlers/tracker.ts";
import { diffsOf } from "../../../src/tools/report/diffs.ts";
import { findingsOf } from "../../../src/tools/report/findings.ts";
import { serveGitHub } from "../../support/github/github.ts";
import { Repository } from "../../support/github/repository.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";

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

test("on GitHub, diffs come from a shallow checkout with a few requests a page, and nothing is written", async (context) => {
  const repository = new Repository({ "a.md": PAGE, "b.md": PAGE });
  const github = await serveGitHub(repository);
  context.onTestFinished(() => github.close());
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: "actions-token", CONTENTHAWK_WRITE_INTERVAL_MS: "0" };
  const inCheckout = () => shellIn(repository.checkout(), env);
  await runCommand({ ...RENAME, prs: "1 per PR", repo: "acme/docs" }, inCheckout());
  repository.merge(repository.pulls[0]);
  await runCommand({ repo: "acme/docs" }, inCheckout());
  repository.merge(repository.pulls.find(({ head }) => head.includes("/fixer/")));

  github.requests.length = 0;
  const { issues } = await reportOf(inCheckout(), "acme/docs");
  expect(issues.map(({ outcome, fix }) => [outcome, fix.hunks])).toEqual([
    ["fixed", HUNKS],
    ["review", HUNKS],
  ]);
  expect([github.writes, github.unserved]).toEqual([[], []]);
  expect(github.requests.length).toBeLessThan(20);
});

test("the diffs that would take too many requests are left out, with the way to get them", async () => {
  const [warnings, asked] = [[], []];
  const code = {
    mergeBase: async () => "fork",
    readFile: async (commit, path) => asked.push(path) && Buffer.from(`${commit}\n`.repeat(300)),
  };
  const changes = Array.from({ length: 80 }, (_, i) => ({ commit: "head", path: `${i}.md`, judgedAt: null }));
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
  const campaign = { label: "x", fields: {}, repository: { base: { commit: "c" } }, working: {} };
  const audited = { campaign, page: { path: "a.md", text: "" }, runId: "1", template: null, permalink: () => null };
  const issue = auditIssue(audited, { summary: "Wrong", findings });
  const read = findingsOf({ ...issue, marker: readMarker(issue.body) });
  expect([read.findings.length + read.unlisted, read.findings[0].suggestion]).toEqual([amount, suggestion]);
});

test("an issue that the original filed is one finding, named by its title", () => {
  const issue = { title: "🦅 ContentHawk - Content Audit: Old advice", body: "", marker: { kind: "audit" } };
  expect(findingsOf(issue).findings).toMatchObject([{ problem: "Old advice", line: null }]);
});
