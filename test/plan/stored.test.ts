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
    { task: { kind: "check" } },
  ].map((edit) => JSON.stringify({ ...plan, ...edit })),
])("a damaged plan is no plan %#", (json) => {
  expect(parsePlan(json)).toBeNull();
});

const tampered = { ...plan, task: { kind: "check", check: { kind: "archive" } } };
const UNSHOWN = { check: undefined, options: undefined };

test("a check comes from the table, whatever the stored copy says", async () => {
  expect((await working({}, tampered)).task).toEqual(plan.task);
  expect((await working(UNSHOWN, tampered)).task).toEqual(plan.task);
});

test("an edit of the check's rows wins over the intent", async () => {
  const { task } = await working({ intent: "Fix broken links", check: "stale", options: '{"amount": 3}' });
  expect(task).toEqual({ kind: "check", check: { kind: "stale", amount: 3 } });
  await expect(working({ options: "amount: 3" })).rejects.toThrow(/must be a JSON object/);
});

test("a newer release's campaign asks for an upgrade, and never becomes a model's", async () => {
  for (const newer of [{ version: 2 }, { task: { kind: "telepathy" } }])
    expect(() => parsePlan(JSON.stringify({ ...plan, ...newer }))).toThrow(/Upgrade/);
  const inputs = { ...plan.inputs, ...UNSHOWN, intent: "Check the spelling" };
  const stored = { ...plan, inputs, task: { kind: "check", check: { kind: "spelling" } } };
  await expect(working(inputs, stored)).rejects.toThrow(/upgrade/);
});

test("an unchanged sentence keeps its stored reading, even a model's", async () => {
  const stored = {
    ...plan,
    inputs: { ...plan.inputs, prPreferences: "teeny ones" },
    stated: { ...plan.stated, prPreferences: { issuesPerPr: 2 } },
  };
  const log = recordingLog();
  expect(await working({ prPreferences: "teeny  ones" }, stored, log)).toMatchObject({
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
])("an edit takes effect %#", async (edits, expected, warning) => {
  const log = recordingLog();
  expect(await working(edits, plan, log)).toMatchObject(expected);
  expect(log.warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test("a snapshot with no stored plan is read from its sentences", async () => {
  const inputs = inputsOf({ intent: "Find outdated posts", issuePreferences: "20", prPreferences: "Don't care." });
  expect(await workingPlan(inputs, null, DEFAULT_CONFIG, recordingLog())).toMatchObject({
    task: { kind: "model" },
    issuesPerRun: 20,
    issuesPerPr: 5,
  });
});

test("no value in any field of a stored plan is believed unchecked", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(plan)), fc.jsonValue(), async (key, value) => {
      expect((await working({}, parsePlan(JSON.stringify({ ...plan, [key]: value })))).issuesPerRun).toBe(4);
    }),
  );
});
