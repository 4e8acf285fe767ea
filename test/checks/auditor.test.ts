import { expect, test } from "vitest";
import { repair } from "../../src/checks/repair.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

async function audit(intent, text, { files, history, today = "2026-03-31" } = {}) {
  const site = siteOf({ ...files, "a.md": text }, { history });
  const auditor = await auditorOf(intent, site, { today });
  const page = site.page("a.md");
  return { verdict: await auditor.judge(page), fix: await auditor.fix({ page, report: "", comments: [] }) };
}

test.each([
  'Replace "boat" with "ship"',
  "Fix broken links",
  "Find placeholder text",
  "Flag pages not updated in 2 years",
  "Require front matter title",
  "Set draft to true",
  "Archive all pages",
])("a page can opt out of %j", async (intent) => {
  const page = (optIn) => `---\ncontenthawk: ${optIn}\nupdated: 2001-01-01\n---\n\nTODO: a [boat](gone.md)\n`;
  expect((await audit(intent, page(true))).verdict.kind).toBe("needs_action");
  expect((await audit(intent, page(false))).verdict.kind).toBe("clean");
});

test("an ignore comment exempts the next block alone, from findings and from the fix", async () => {
  const page = (second) => `<!-- contenthawk-ignore -->\n[a](b.md)\n\n[a](${second})\n`;
  const { verdict, fix } = await audit("Fix broken links", page("b.md"), { files: { "x/b.md": "" } });
  expect(verdict.findings.map(({ line }) => line)).toEqual([4]);
  expect(fix).toMatchObject({ text: page("x/b.md"), complete: true });
});

test("a fix that leaves findings is incomplete, and says which", async () => {
  const { fix } = await audit("Fix broken links", "[a](b.md)\n[c](gone.md)\n", { files: { "x/b.md": "" } });
  expect(fix).toMatchObject({ text: "[a](x/b.md)\n[c](gone.md)\n", complete: false });
  expect(fix.explanation).toMatch(/Line 2: .*gone\.md/);
});

test("with nothing to repair, a person is told what is wrong", async () => {
  const { fix } = await audit("Fix broken links", "[c](gone.md)\n");
  expect(fix).toEqual({ kind: "needs_human", reason: expect.stringMatching(/Line 1: .*gone\.md/) });
});

const swapping = (word, text) => async (page) => {
  const start = page.text.indexOf(word);
  const edits = [{ start, end: start + word.length, text }];
  return start < 0 ? [] : [{ line: 1, problem: "Bad.", suggestion: "Swap.", edits }];
};

test.each([
  ["breaks MDX", "one two", "<b", { kind: "needs_human", reason: expect.stringMatching(/no longer parse/) }],
  ["leaves broken MDX broken", "one <two", "1", { kind: "edited", text: "1 <two" }],
  ["is found again", "one two", "one one", { kind: "needs_human", reason: expect.stringMatching(/not settle/) }],
])("an edit that %s", async (_, text, replacement, expected) => {
  expect(await repair(parsePage("a.mdx", text), swapping("one", replacement))).toMatchObject(expected);
});

test.each([
  ["1 month", "2026-02-28", "clean"],
  ["1 month", "2026-02-27", "needs_action"],
  ["2 weeks", "2026-03-17", "clean"],
  ["2 weeks", "2026-03-16", "needs_action"],
  ["999 years", "1999-01-01", "clean"],
])("on 31 March, after %s, a page of %s is %s", async (age, day, kind) => {
  expect((await audit(`Flag pages not updated in ${age}`, `---\nupdated: ${day}\n---\n`)).verdict.kind).toBe(kind);
});

test("an undated page is judged by git, and without git it is not called clean", async () => {
  const history = { dates: () => ({ created: "2001-01-01", lastUpdated: "2002-02-02" }) };
  const intent = "Flag pages not updated in 2 years";
  expect((await audit(intent, "Text", { history })).verdict.findings[0].problem).toMatch(/committed on 2002-02-02/);
  expect((await audit(intent, "Text")).verdict).toMatchObject({
    kind: "unsure",
    summary: expect.stringMatching(/No date/),
  });
});
