import { expect, test } from "vitest";
import { siteOf } from "../support/site.ts";
import { compile, FILES, recordingLog } from "./site.ts";

const DEFAULTS = {
  issuesPerRun: null,
  issuesPerPr: 5,
  grouping: "none",
  issueTemplate: null,
  prTemplate: null,
  draft: false,
  assignees: [],
  reviewers: [],
  reportOnly: false,
};
const REVIEW = ".github/ISSUE_TEMPLATE/content-review.md";
const PR_TEMPLATE = ".github/pull_request_template.md";

const ISSUES = [
  [
    {},
    "",
    "Don't care",
    "Don't care right now",
    "don’t care for now",
    "no preference",
    "N/A",
    "none",
    "Use the defaults.",
    "no limit",
    "One issue per page",
    "-",
  ],
  [
    { issuesPerRun: 20 },
    "20",
    "Open up to 20 issues per run.",
    "max 20",
    "twenty at a time",
    "No more than 20 issues, please",
    "limit: 20",
    "20 tickets max",
    "at most 20 open issues",
    "Create one issue per file, 20 per run",
    "20 widgets",
    "stop after 20",
    "Don't open more than 20 issues at once",
    "10 to 20 issues",
    "20/run",
    "10-20 per run",
    "fewer than 21",
    "File up to 20 new issues on each run",
    "Only report 20 issues each time",
  ],
  [{ issuesPerRun: 1 }, "1 issue per run", "one at a time", "a single issue each run"],
  [{ issuesPerRun: 1200 }, "1,200"],
  [{ assignees: ["ana"] }, "assign to @ana", "Assign them to ana.", "assignee: ana", "add @ana as assignee"],
  [
    { assignees: ["ana", "Bo-2"], issuesPerRun: 3 },
    "Assign to @ana and @Bo-2, max 3",
    "3 issues per run assigned to ana, Bo-2",
    "assign ana and Bo-2 and open 3 per run",
  ],
  [
    { issueTemplate: REVIEW },
    "Use the content-review template",
    "use the content review issue template",
    'template: "Editorial check"',
    `Use ${REVIEW}`,
    "use template content-review.md",
    "follow the template in .github\\ISSUE_TEMPLATE\\content-review.md",
  ],
  [
    { issueTemplate: REVIEW, issuesPerRun: 10 },
    "Use template .github/ISSUE_TEMPLATE/content-review.md, max 10 issues per run",
    "10 issues using the content-review template",
  ],
  [{ issuesPerRun: 10 }, "only the top 10", "first 10, and don't assign anyone"],
  [{ reportOnly: true }, "Report only", "issues only, no PRs"],
];

const PRS = [
  [
    {},
    "Don't care.",
    "don't care right now",
    "whatever",
    "ready for review",
    "not as drafts",
    "no grouping",
    "Don't open draft PRs",
  ],
  [
    { issuesPerPr: 3 },
    "3",
    "Bundle up to 3 issues per PR",
    "Bundle up to 3 rules per PR.",
    "Bundle up to 3 PRs per issue",
    "three files in each pull request",
    "batches of 3",
    "One PR for every 3 files",
    "Each PR should contain no more than 3 changes",
    "Bundle up to 3 related issues into one PR",
    "max. 3 fixes per PR",
    "3 blog posts per PR",
    "Keep PRs small, at most 3 pages each",
  ],
  [
    { issuesPerPr: 1 },
    "One PR per issue",
    "a separate pull request for each page",
    "each fix in its own PR",
    "don't bundle",
    "1 issue per PR",
  ],
  [
    { grouping: "folder" },
    "group by folder",
    "One PR per directory",
    "Group related changes together",
    "Bundle pages in the same folder together",
  ],
  [
    { grouping: "category", issuesPerPr: 10 },
    "Group by category, up to 10 per PR",
    "10 issues per PR grouped by category",
  ],
  [{ draft: true }, "draft", "Open PRs as drafts", "draft pull requests please"],
  [
    { reviewers: ["ana", "acme/docs"] },
    "reviewers: @ana, @acme/docs",
    "Request a review from ana and @acme/docs",
    "ask @ana and @acme/docs to review",
    "add ana, acme/docs as reviewers",
  ],
  [{ prTemplate: PR_TEMPLATE }, "Use the PR template", "use our pull request template", "use the default template"],
  [{ reportOnly: true }, "report only", "No PRs", "Don't open any pull requests", "do not fix anything, just report"],
  [
    { issuesPerPr: 2, draft: true, grouping: "folder", reviewers: ["ana"] },
    "Draft PRs of 2 issues each, grouped by folder; @ana should review.",
  ],
];

const rows = (input, table) =>
  table.flatMap(([sets, ...sentences]) => sentences.map((sentence) => [input, sentence, sets]));

test.each([...rows("issuePreferences", ISSUES), ...rows("prPreferences", PRS)])(
  "%s: %j",
  async (input, sentence, sets) => {
    expect(await compile({ [input]: sentence })).toMatchObject({ ...DEFAULTS, ...sets });
  },
);

test.each([
  ["issuePreferences", "5 per run, and be polite", '"be polite" was not understood'],
  ["issuePreferences", "never assign to @ana", "never assign"],
  ["issuePreferences", "assign to me", "Give your login"],
  ["issuePreferences", "one issue per folder", "one issue per folder"],
  ["issuePreferences", "max 5 per category", "max 5 per category"],
  ["prPreferences", "a single PR", "30 issues per PR"],
  ["issuePreferences", "0", "The least is 1"],
  ["issuePreferences", "-3", "-3"],
  ["issuePreferences", "2.5 issues", "2.5"],
  ["issuePreferences", "use the template", /could be .*bug_report.*content-review/],
  ["issuePreferences", "use the outage template", /no such template.*bug_report/],
  ["issuePreferences", "use the feature template", "is an issue form"],
  ["issuePreferences", "use template ../../secrets.md", "no such template"],
  ["prPreferences", "3 issues per PR, 2 PRs per run", /"2 PRs per run".*"3 issues per PR"/],
  ["prPreferences", "everything in one PR", "everything in one PR"],
  ["prPreferences", "all in one PR", "all in one PR"],
  ["prPreferences", "group by author", "group by author"],
])("%s: %j is refused", async (input, sentence, message) => {
  await expect(compile({ [input]: sentence })).rejects.toThrow(message);
});

test("a number in another unit is still the cap, and the user is told", async () => {
  const log = recordingLog();
  expect((await compile({ issuePreferences: "10 issues per week" }, { log })).issuesPerRun).toBe(10);
  expect(log.warnings).toEqual(['In the issue preferences: "10 issues per week" was read as 10 issues per run.']);
});

test("a limit on open issues is not taken for one in silence", async () => {
  const log = recordingLog();
  await compile({ issuePreferences: "up to 15 open at once" }, { log });
  expect(log.warnings).toEqual([expect.stringMatching(/15 issues per run.*maxOpenIssues/)]);
});

test("with no number, the configuration's holds", async () => {
  const site = siteOf(FILES, { config: { issuesPerPr: 9 } });
  expect((await compile({ prPreferences: "draft" }, { site })).issuesPerPr).toBe(9);
});

test("a template that is a symbolic link is not followed", async () => {
  const site = siteOf({ "a.md": "" }, { links: [PR_TEMPLATE] });
  await expect(compile({ prPreferences: `use ${PR_TEMPLATE}` }, { site })).rejects.toThrow("no pull request template");
});
