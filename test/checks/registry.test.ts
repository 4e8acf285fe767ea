import { describe, expect, test } from "vitest";
import { faultIn } from "../../src/checks/examples.ts";
import { CHECKS, checkFor, describeSpec, recogniseCheck } from "../../src/checks/registry.ts";
import { environmentOf } from "../support/checks.ts";

describe.each(CHECKS)("$id", (check) => {
  const fromWindows = (text) => text && `\ufeff${text.replace(/^\ufeff/, "").replace(/\r?\n/g, "\r\n")}`;

  test("is what its usual sentence asks for", () => expect(recogniseCheck(check.usage).kind).toBe(check.id));

  test.each(check.examples)("example: $name", async (example) => {
    expect(await faultIn(check, example, environmentOf())).toBeNull();
    const saved = { ...example, page: fromWindows(example.page), fixed: fromWindows(example.fixed) };
    expect(await faultIn(check, saved, environmentOf())).toBeNull();
  });
});

test.each([
  [{ lines: [2] }, /lines \[1\], not \[2\]/],
  [{ fixed: "c" }, /the page is "b"/],
  [{ intent: "Fix broken links" }, /read as broken-links/],
])("an example that does not hold is caught %#", async (wrong, fault) => {
  const example = { intent: 'Replace "a" with "b"', page: "a", lines: [1], fixed: "b", ...wrong };
  expect(await faultIn(checkFor("replace"), example, environmentOf())).toMatch(fault);
});

const links = (reportOnly) => ({ kind: "broken-links", reportOnly });
const age = (amount, unit) => ({ kind: "stale", amount, unit });
const since = (day) => ({ kind: "stale", since: day });
const required = (...keys) => ({ kind: "require-fields", keys });
const set = (fields) => ({
  kind: "set-fields",
  fields: Object.entries(fields).map(([key, value]) => ({ key, value })),
});

test.each([
  ["FIX BROKEN LINKS.", links(false)],
  ["Please repair all the dead internal links and anchors in the docs", links(false)],
  ["Find and fix any broken links", links(false)],
  ["Find broken links and fix them", links(false)],
  ["Fix links that don’t work", links(false)],
  ["Fix broken images and links", links(false)],
  ["Check for broken links", links(true)],
  ["check links", links(true)],
  ["List pages with broken links", links(true)],
  ["Flag pages not updated in 2 years", age(2, "year")],
  ["Find docs that haven’t been touched for over eighteen months", age(18, "month")],
  ["pages older than a year", age(1, "year")],
  ["Flag pages not updated in the last 90 days", age(90, "day")],
  ["Flag pages not updated in the past year", age(1, "year")],
  ["Flag any page that has not been modified in 1.5 years", age(18, "month")],
  ["Report posts last updated more than six weeks ago", age(6, "week")],
  ["Flag pages not updated since 2024-03-05", since("2024-03-05")],
  ["Flag pages not updated since March 5th, 2024", since("2024-03-05")],
  ["Flag pages not updated since 13/01/2024", since("2024-01-13")],
  ["Flag pages not updated since 2023", since("2023-01-01")],
  ["Require front matter title, description", required("title", "description")],
  ["require frontmatter fields: “title”, `ms.date` and seoTitle", required("title", "ms.date", "seoTitle")],
  ["Require front matter title description", required("title", "description")],
  ["Require title and owner in the front matter of every page", required("title", "owner")],
  ["Make sure every page has a title and a description", required("title", "description")],
  ["Find pages missing a title or description", required("title", "description")],
  ["Require front matter", required()],
  ["Set draft to true", set({ draft: true })],
  ["set draft: FALSE on all pages", set({ draft: false })],
  ["Set draft to yes", set({ draft: true })],
  ["Set the tone field to friendly", set({ tone: "friendly" })],
  ["Mark all pages as drafts", set({ draft: true })],
  ["Set the status field to “In review, again”", set({ status: "In review, again" })],
  ["Set author to Ada Lovelace", set({ author: "Ada Lovelace" })],
  ["Set front matter weight = 10 and version to 1.10", set({ weight: 10, version: "1.10" })],
  ["Set tags to [boats, 'a, b']", set({ tags: ["boats", "a, b"] })],
  ["Add noindex: true to the front matter", set({ noindex: true })],
  ["Archive all rules to better boats", { kind: "archive", scope: "rules to better boats" }],
  ["Mark all pages in docs/old as archived", { kind: "archive", scope: "pages in docs/old" }],
])("reads %j", (intent, spec) => {
  expect(recogniseCheck(intent)).toMatchObject(spec);
});

test.each([
  "Fix broken links and typos",
  "Fix broken links in the API reference",
  "Update links",
  "Flag pages not updated in years",
  "Flag pages not updated in 2 years that mention Python",
  "Flag pages not updated since 01/02/2024",
  "Flag pages not updated since 2024-03-05 or unread",
  "Flag pages not updated since the rebrand",
  "Require front matter title or description",
  "Require front matter title and make it catchy",
  "Require front matter to be valid",
  "Require valid front matter",
  "Find pages without examples",
  "Set draft to true if the page is unfinished",
  "Set draft to true in docs/old",
  "Set draft to true and remove the date",
  "Set description to something helpful",
  "Set the tone to friendly",
  "Set tone to friendly",
  "Set title to Title Case",
  "Set title to lowercase",
  "Set description to empty",
  "Change colour to color",
  "Add examples to pages",
  "",
])("leaves %j to a model", (intent) => {
  expect(recogniseCheck(intent)).toBeNull();
});

test.each([
  ["Fix broken links", true, /^Repair broken links/],
  ["Find broken links", false, /^Report broken links/],
  ["Flag pages not updated in 1 year", false, /not updated in 1 year,/],
  ["Set draft to true", true, /set draft to true$/],
])("says what %j will do", (intent, fixes, description) => {
  const spec = recogniseCheck(intent);
  expect(!spec.reportOnly).toBe(fixes);
  expect(describeSpec(spec)).toMatch(description);
});

test("a check from a later version is refused by name", () => {
  expect(() => checkFor("spelling")).toThrow(/no check called "spelling".*upgrade/);
});
