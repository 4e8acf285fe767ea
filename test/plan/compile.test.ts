import { describe, expect, test } from "vitest";
import * as z from "zod";
import { InputError, PageError, SystemicError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { describePlan } from "../../src/plan/describe.ts";
import { siteOf } from "../support/site.ts";
import { compile, listed } from "./site.ts";

const JUDGED = "Update advice that is out of date";
const BLANK = { scope: "", onlyWhere: "", priority: "", issuePreferences: "", prPreferences: "", unsupported: "" };

function modelSaying(answer) {
  const questions = [];
  const ask = async (question) => {
    questions.push(question);
    if (answer instanceof Error) throw answer;
    return question.schema.parse({ ...BLANK, ...answer });
  };
  return { name: "test:model", questions, ask };
}

const readings = (plan) => Object.fromEntries(describePlan(plan).map(({ subject, reading }) => [subject, reading]));

describe("the model", () => {
  test("is not asked what the grammar can read", async () => {
    const model = modelSaying({});
    await compile({ intent: JUDGED, scope: "docs", priority: "newest first", prPreferences: "3" }, { model });
    expect(model.questions).toEqual([]);
  });

  test("is asked once, about the unread sentences alone, by a strict and flat schema", async () => {
    const model = modelSaying({
      scope: 'in "docs/api"',
      priority: "by length descending",
      prPreferences: "9 issues per PR",
    });
    const inputs = { scope: "the developer-facing bits", priority: "wordiest first", prPreferences: "2" };
    const plan = await compile(inputs, { model });
    expect(plan).toMatchObject({
      scope: { kind: "path", path: "docs/api" },
      order: [{ by: "length", descending: true }],
      issuesPerPr: 2,
    });
    expect(readings(plan).Scope).toBe("Pages in docs/api. A model helped to read this sentence, so check it.");
    expect(model.questions).toHaveLength(1);
    const [{ prompt, schema }] = model.questions;
    expect(prompt).toMatch(/docs\/api.*Rules to Better Boats.*security.*wordiest/s);
    expect(prompt).not.toContain("prPreferences");
    expect(z.toJSONSchema(schema)).toMatchObject({ additionalProperties: false, required: Object.keys(BLANK) });
  });

  test.each([
    'in "docs/api"',
    'in "docs/**/*.md"',
    "mdx files",
    'in category "Rules to Better Boats"',
    'tagged "api"',
    'containing "Azure AD"',
    'title contains "keys"',
    'where ms.topic is "how-to"',
    "where weight > 3",
    "where weight is missing",
    "archived",
    "drafts",
    "created before 2024-01-31",
    "updated since 2024-01-31",
    'changed since "v1.2"',
    "quality below 0.7",
    "unscored",
  ])("is taught a form that the grammar reads, alone, denied and joined: %s", async (form) => {
    const [inDocs, matching] = [await listed({ scope: "docs" }), await listed({ scope: form })];
    const set = async (scope) =>
      new Set(
        await listed({ scope }).catch((error) => (/has no pages/.test(error.message) ? [] : Promise.reject(error))),
      );
    expect(await set(`(in "docs") and (${form})`)).toEqual(new Set(inDocs.filter((name) => matching.includes(name))));
    expect(await set(`in "docs" and not (${form})`)).toEqual(
      new Set(inDocs.filter((name) => !matching.includes(name))),
    );
    expect(await set(`(in "docs") or (${form})`)).toEqual(new Set([...inDocs, ...matching]));
  });

  const judgement = { scope: 'in "rules"', onlyWhere: "beginners would find confusing" };
  const scope = "pages under rules/ that beginners would find confusing";

  test("leaves judgement to the judge, and the plan shows it", async () => {
    const plan = await compile({ intent: JUDGED, scope }, { model: modelSaying(judgement) });
    expect(plan.task).toEqual({ kind: "model", onlyWhere: judgement.onlyWhere });
    expect(readings(plan).Scope).toContain('only where the judge finds: "beginners would find confusing"');
  });

  test("cannot give judgement to a built-in check", async () => {
    await expect(compile({ scope }, { model: modelSaying(judgement) })).rejects.toThrow(/confusing" takes a reading/);
  });

  test.each([
    [{ scope: 'in "rules/invented"' }, "no such folder"],
    [{ scope: "all pages", onlyWhere: "confusing" }, "left out rules"],
    [{}, "left out the scope"],
    [{ scope: 'in "rules"', unsupported: "beginners" }, 'cannot express "beginners"'],
    [new PageError("The reply was cut off."), "cut off"],
  ])("is not believed when it says %j", async (answer, message) => {
    const error = await compile({ intent: JUDGED, scope }, { model: modelSaying(answer) }).catch((caught) => caught);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(error.message).toContain("beginners would find confusing");
  });

  test("is not asked about a folder that does not exist, and a bad key stays a bad key", async () => {
    const model = modelSaying(new SystemicError("Bad key."));
    await expect(compile({ scope: "docs/nope" }, { model })).rejects.toThrow("no such folder");
    await expect(compile({ scope }, { model })).rejects.toThrow(SystemicError);
  });

  test("is not asked again about a sentence that has not changed", async () => {
    const model = modelSaying(judgement);
    const previous = await compile({ intent: JUDGED, scope }, { model });
    const plan = await compile({ intent: "Simplify", scope, priority: "newest first" }, { model, previous });
    expect(plan).toMatchObject({
      task: previous.task,
      scope: previous.scope,
      reworded: previous.reworded,
      order: [{ descending: true }],
    });
    expect(model.questions).toHaveLength(1);
  });
});

test("free text in the issue preferences guides the judge, and its cap still holds", async () => {
  const model = modelSaying({});
  const issuePreferences = "Open 5 issues in a friendly tone, keep each under 50 words";
  const plan = await compile({ intent: JUDGED, issuePreferences }, { model });
  expect([plan.issuesPerRun, model.questions]).toEqual([5, []]);
  expect(readings(plan).Issues).toMatch(/at most 5 issues per run.*guidance.*friendly tone.*under 50 words/);
});

test.each(["Only report serious problems", "Mention at most 3 issues per page", "No changes to code samples"])(
  "guidance that sounds like a setting sets nothing: %j",
  async (issuePreferences) => {
    const plan = await compile({ intent: JUDGED, issuePreferences }, { model: modelSaying({}) });
    expect(plan).toMatchObject({ reportOnly: false, issuesPerRun: null, guidance: [issuePreferences] });
  },
);

test("a relative date is fixed when the plan is compiled", async () => {
  const inputs = { scope: "not updated in 1 month" };
  const previous = await compile(inputs);
  expect(previous.scope).toEqual({ kind: "date", field: "lastUpdated", is: "<", day: "2026-02-28" });
  expect((await compile(inputs, { previous, today: "2030-01-01" })).scope).toEqual(previous.scope);
});

describe("archiving", () => {
  test.each([
    ["Archive all rules to better boats", "", "oars anchor"],
    ["Archive all rules to better boats", "rules/anchor", "anchor"],
    ["Archive all pages not updated since 2020", "docs", "old"],
    ["Archive all pages", "blog", "launch plans"],
  ])("%j within %j", async (intent, scope, names) => {
    expect((await listed({ intent, scope })).join(" ")).toBe(names);
  });

  test("calls for judgement unless the rest is plainly a scope", async () => {
    const site = siteOf({ "legacy/a.md": "---\ntags: [legacy]\n---\n" });
    const intent = "Archive all legacy rules";
    await expect(compile({ intent }, { site })).rejects.toThrow(/needs a model.*"legacy"/);
    expect((await compile({ intent }, { site, model: modelSaying({}) })).task).toEqual({ kind: "model" });
  });

  test("no longer narrows the scope once the intent is edited", async () => {
    const previous = await compile({ intent: "Archive all drafts", scope: "docs" });
    expect((await compile({ scope: "docs" }, { previous })).scope).toEqual({ kind: "path", path: "docs" });
  });
});

test("imported findings need no model", async () => {
  expect((await compile({ intent: JUDGED }, { imported: true })).task).toEqual({ kind: "imported" });
});

test.each([
  [{ intent: JUDGED }, /needs a model.*CONTENTHAWK_MODEL/],
  [{ intent: " " }, "intent is empty"],
  [{ priority: "x".repeat(LIMITS.inputCharacters + 1) }, "4,001 characters in the priority"],
])("bad input is refused %#", async (inputs, message) => {
  await expect(compile(inputs)).rejects.toThrow(message);
});

test("the plan is said back in plain words", async () => {
  const plan = await compile({
    scope: "docs and blog, except drafts, that were updated before 2024",
    priority: "docs/api first, then stalest",
    issuePreferences: "10, assign to @ana",
    prPreferences: "draft, by folder",
  });
  expect(readings(plan)).toMatchObject({
    Scope: 'Pages (in docs or in blog) and last updated before 2024-01-01 and without draft set to "true".',
    Order: "Pages in docs/api first, then by last update, oldest first; ties by path.",
    Issues: "One for each page that needs work; at most 10 issues per run; assigned to ana.",
    "Pull requests": "At most 5 issues per PR; grouped by folder; opened as drafts.",
  });
});
