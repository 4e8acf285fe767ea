import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { parsePlan, workingPlan } from "../../src/plan/stored.ts";
import { compile, inputsOf, recordingLog } from "./site.ts";

const REVIEW = ".github/ISSUE_TEMPLATE/content-review.md";
const plan = await compile({
  scope: "docs except drafts",
  issuePreferences: "4, use the content-review template",
  prPreferences: "draft",
});
const working = (edits, stored = plan, log = recordingLog()) =>
  workingPlan({ ...plan.inputs, ...edits }, stored, DEFAULT_CONFIG, log);

test.each([
  "{",
  "null",
  ...[
    { issuesPerPr: 0 },
    { scope: { kind: "all", of: [{ kind: "mood" }] } },
    { order: [{ by: "luck", descending: true }] },
    { stated: { issuePreferences: { issueTemplate: "../../secrets.md" }, prPreferences: {} } },
    { task: { kind: "check", check: { kind: "archive" } } },
  ].map((edit) => JSON.stringify({ ...plan, ...edit })),
])("a damaged plan is no plan %#", (json) => {
  expect(parsePlan(json)).toBeNull();
});

test("a check comes from the intent, whatever the stored copy says", () => {
  const json = JSON.stringify({ ...plan, task: { kind: "check", check: { kind: plan.task.check.kind } } });
  expect(parsePlan(json)).toEqual(plan);
});

test("an unchanged sentence keeps its stored reading, even a model's", () => {
  const stored = {
    ...plan,
    inputs: { ...plan.inputs, prPreferences: "teeny ones" },
    stated: { ...plan.stated, prPreferences: { issuesPerPr: 2 } },
  };
  const log = recordingLog();
  expect(working({ prPreferences: "teeny  ones" }, stored, log)).toMatchObject({
    issuesPerPr: 2,
    issuesPerRun: 4,
    issueTemplate: REVIEW,
  });
  expect(log.warnings).toEqual([]);
});

test.each([
  [
    { issuePreferences: "7, use the content-review template" },
    { issuesPerRun: 7, issueTemplate: REVIEW, draft: true },
    null,
  ],
  [{ issuePreferences: "use docs/template.md" }, { issuesPerRun: null, issueTemplate: "docs/template.md" }, null],
  [{ issuePreferences: "use ../x/template.md" }, { issueTemplate: null }, "whole path"],
  [
    { prPreferences: "2 per PR, signed in blood" },
    { issuesPerPr: 2, draft: false },
    '"signed in blood" was not understood',
  ],
  [{ prPreferences: "2 ".repeat(3000) }, { issuesPerPr: 5 }, "over 4,000 characters"],
  [{ intent: "Fix broken links" }, { task: { kind: "check" } }, null],
  [{ intent: "Archive all pages" }, { task: { kind: "check", check: { kind: "archive" } } }, null],
  [{ intent: "Archive all legacy rules", issuePreferences: "Be kind" }, { task: { kind: "model" } }, null],
])("an edit takes effect %#", (edits, expected, warning) => {
  const log = recordingLog();
  expect(working(edits, plan, log)).toMatchObject(expected);
  expect(log.warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test("a snapshot with no stored plan is read from its sentences", () => {
  const inputs = inputsOf({ intent: "Find outdated posts", issuePreferences: "20", prPreferences: "Don't care." });
  expect(workingPlan(inputs, null, DEFAULT_CONFIG, recordingLog())).toMatchObject({
    task: { kind: "model" },
    issuesPerRun: 20,
    issuesPerPr: 5,
  });
});

test("no value in any field makes a stored plan throw", () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(plan)), fc.jsonValue(), (key, value) => {
      expect(working({}, parsePlan(JSON.stringify({ ...plan, [key]: value }))).issuesPerRun).toBe(4);
    }),
  );
});
