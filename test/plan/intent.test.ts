import { expect, test } from "vitest";
import { parsePlan } from "../../src/plan/stored.ts";
import { siteOf } from "../support/site.ts";
import { compile, listed, NAMES, recordingLog } from "./site.ts";

test.each([
  ["Fix broken links in docs/api", "", "broken-links", "auth keys"],
  ["Fix broken links in docs, except drafts.", "docs/api", "broken-links", "auth"],
  ['Replace "log in" with "sign in" in code in the API reference', "", "replace", "auth keys"],
  ["Flag pages in docs/old not updated in 2 years", "", "stale", "old"],
  ["Make sure every page in blog has an author", "", "require-fields", "launch plans"],
  ["Set author to Bo where weight is 2", "", "set-fields", "auth"],
  ["Mark all posts tagged api as drafts", "", "set-fields", "launch"],
  ["Mark all blog posts as drafts", "", "set-fields", "launch plans"],
  ["Set draft to true on all posts", "created in 2025", "set-fields", "launch"],
  ["Find placeholder text in posts", "docs/api", "placeholders", "auth keys"],
  ["Set layout to posts", "", "set-fields", NAMES.join(" ")],
  ['Replace "docs" with "rules"', "", "replace", NAMES.join(" ")],
])("%j, with the scope %j", async (intent, scope, kind, names) => {
  expect((await listed({ intent, scope })).sort()).toEqual(names.split(" ").sort());
  const plan = await compile({ intent, scope });
  expect(plan.task.check.kind).toBe(kind);
  expect(parsePlan(JSON.stringify(plan))).toEqual(plan);
});

test("the user is told when a noun narrows the campaign", async () => {
  const log = recordingLog();
  await compile({ intent: "Flag rules not updated in 2 years" }, { log });
  expect(log.warnings).toEqual([expect.stringContaining('"rules" was read as pages in rules')]);
});

test("an edited intent no longer narrows the scope", async () => {
  const previous = await compile({ intent: "Fix broken links in docs/api", scope: "docs" });
  const { scope } = await compile({ intent: "Fix broken links", scope: "docs" }, { previous });
  expect(scope).toEqual({ kind: "path", path: "docs" });
});

test("a part of a page is not taken for a folder", async () => {
  const site = siteOf({ "code/a.md": "", "b.md": "" });
  const intent = 'Replace "a" with "b" everywhere except code';
  await expect(compile({ intent }, { site })).rejects.toThrow("needs a model");
});

test.each([
  ["Fix broken links in docs/apii", "Did you mean docs/api?"],
  ["Fix broken links in docs and fix typos", /needs a model.*"fix typos"/],
  ["Set draft to true on review", /needs a model.*"review"/],
  ['Replace "a" with "b" in the front matter', "needs a model"],
  ["Refresh stale pages", "--intent 'Flag pages not updated in 2 years'"],
  ["Replace old links with new ones", `--intent 'Replace "A" with "B"'`],
])("%j is refused", async (intent, message) => {
  await expect(compile({ intent })).rejects.toThrow(message);
});
