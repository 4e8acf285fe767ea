import { expect, test } from "vitest";
import { campaignInput, readOptions } from "../../src/api/request.ts";
import { recogniseCheck } from "../../src/checks/registry.ts";
import { silentLog as log } from "../../src/core/log.ts";
import { compilePlan } from "../../src/plan/compile.ts";
import { describePlan } from "../../src/plan/describe.ts";
import { selectPages } from "../../src/plan/select.ts";
import { siteOf } from "../support/site.ts";

const site = siteOf({ "docs/a.md": "", "docs/b.mdx": "", "docs/old/c.md": "", "blog/d.md": "" });
const answering = (sentence) => ({ ask: async () => ({ sentence }) });
const UNASKED = { ask: () => expect.unreachable("The model was asked.") };

async function compile(request, model = null) {
  return compilePlan(await campaignInput(request, { directory: ".", log }), { site, model, today: "2026-03-05", log });
}

test.each([
  ["Can you fix the broken links, please?", { kind: "broken-links", reportOnly: false }],
  ["Are there any dead links?", { kind: "broken-links", reportOnly: true }],
  ["Which links are broken?", { kind: "broken-links", reportOnly: true }],
  ["Which of our pages have broken links?", { kind: "broken-links", reportOnly: true }],
  ["Make sure there are no broken links", { kind: "broken-links", reportOnly: false }],
  ["Fix broken links, but don’t change anything", { kind: "broken-links", reportOnly: true }],
  ["I’d like to know which pages haven't been updated in 18 months", { kind: "stale", amount: 18, unit: "month" }],
  ["Find pages nobody has touched in two years", { kind: "stale", amount: 2 }],
  ["Flag pages not updated in fourteen months", { kind: "stale", amount: 14 }],
  ["Show me stale pages", { kind: "stale" }],
  ["Do we have any TODOs?", { kind: "placeholders", only: ["TODO"] }],
  ["Which pages don't have a description?", { kind: "require-fields", keys: ["description"] }],
  ['Where do we still say "click here"?', { kind: "mentions" }],
  [
    'We need to replace "please" with "do" and open PRs for them',
    { kind: "replace", pairs: [{ from: "please", to: "do" }] },
  ],
])("%j is read", (intent, spec) => expect(recogniseCheck(intent)).toMatchObject(spec));

test.each(["Which pages are confusing?", "Find outdated pages", "Can you fix the broken links and the typos?"])(
  "%j takes judgement",
  (intent) => expect(recogniseCheck(intent)).toBeNull(),
);

test.each([
  ["Sort out whichever hyperlinks have rotted in docs/old", "--intent 'Fix broken links' --scope docs/old"],
  ["Chase whatever is older than about six months", "--intent 'Flag pages not updated in six months'"],
  ["Rebrand, so that “Sloop” turns into “Ketch”", "--intent 'Replace “Sloop” with “Ketch”'"],
  ["Make it friendlier", '"contenthawk checks"'],
])("the refusal of %j offers a command that works", async (intent, command) => {
  await expect(compile({ intent })).rejects.toThrow(command);
});

test("a model may map a sentence to a check, and the plan says so", async () => {
  const plan = await compile(
    { intent: "Hunt down rotten hyperlinks under docs/old" },
    answering("Fix broken links in docs/old"),
  );
  expect(plan).toMatchObject({ task: { check: { kind: "broken-links" } }, scope: { path: "docs/old" } });
  expect(describePlan(plan)[0].reading).toMatch(/A model helped/);
});

test.each(["", "Sing a song", 'Replace "Sloop" with "Yawl"'])(
  "its answer %j leaves the pages to a model",
  async (sentence) => {
    expect((await compile({ intent: "Rebrand the Sloop, tastefully" }, answering(sentence))).task).toEqual({
      kind: "model",
    });
  },
);

test("an intent that hints at no check costs no call", async () => {
  expect((await compile({ intent: "Make it friendlier" }, UNASKED)).task).toEqual({ kind: "model" });
});

test.each([
  "Move these pages somewhere sensible",
  "Merge duplicate pages",
  "Compare each translation with its source, tactfully",
  "Find claims that contradict other pages",
])("%j needs more than one page, and is refused though a model is set", async (intent) => {
  await expect(compile({ intent }, answering(""))).rejects.toThrow(/shown one at a time/);
});

test.each([
  "Move the warnings to the top of each page",
  "Split long sentences",
  "Combine page titles with their product",
])("%j is about one page", async (intent) =>
  expect((await compile({ intent }, answering(""))).task.kind).toBe("model"),
);

test.each([
  [{ include: ["docs"], exclude: ["docs/old"] }, ["docs/a.md", "docs/b.mdx"]],
  [{ exclude: ["docs", "!docs/old/c.md"] }, ["blog/d.md", "docs/old/c.md"]],
  [{ include: ["*.mdx", "./blog/"] }, ["blog/d.md", "docs/b.mdx"]],
  [{ scope: "docs", exclude: ["**/{a,c}.md"] }, ["docs/b.mdx"]],
])("the globs of %j narrow the scope", async (request, paths) => {
  const plan = await compile({ check: "stale", ...request });
  expect(selectPages(plan, site, log).pages.map(({ path }) => path)).toEqual(paths);
});

test.each([
  [{ check: "brokn-links" }, /Did you mean broken-links/],
  [{ check: "stale", options: { amont: 3 } }, /Did you mean amount/],
  [{ check: "stale", options: { amount: "many" } }, /cannot use its option amount.*expected number/],
  [{ check: "set-fields" }, /needs the option fields/],
  [{ intent: "Fix broken links", options: { a: 1 } }, /Options belong to a check/],
])("%j is refused", async (request, message) => {
  await expect(compile(request)).rejects.toThrow(message);
});

test("an option is JSON if it parses, and text otherwise", () => {
  expect(readOptions(["a=3", 'b=["x"]', "c=x=y", "d=1.10", '{"e": true}'])).toEqual({
    a: 3,
    b: ["x"],
    c: "x=y",
    d: "1.10",
    e: true,
  });
  expect(() => readOptions(["a"])).toThrow(/KEY=VALUE/);
});

test.each([
  [{ prs: "at most 2 open PRs at a time" }, { maxOpenPrs: 2, issuesPerPr: 5 }],
  [{ prs: "3 issues per PR, no more than two PRs open" }, { maxOpenPrs: 2, issuesPerPr: 3 }],
  [{ prs: "one PR at a time" }, { maxOpenPrs: 1 }],
  [
    { prs: "by owner", issues: "assign to the code owners" },
    { grouping: "owner", assignOwners: true, assignees: [] },
  ],
])("the preferences %j", async (request, plan) => {
  expect(await compile({ check: "broken-links", ...request })).toMatchObject(plan);
});
