import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placeEdits } from "../../../src/checks/model/place-edits.ts";
import { PassingError } from "../../../src/core/errors.ts";
import { SearchFailed } from "../../../src/model/search/search.ts";
import { applyEdits } from "../../../src/site/edits.ts";
import type { Edit } from "../../../src/site/page.ts";
import { parsePage } from "../../../src/site/parse-page.ts";
import { auditOf, serve } from "../../support/models.ts";
import { completion, current, finding, outdated, type Script } from "../../support/scripted-model.ts";

const [OLD, NEW] = [outdated("topic-1"), current("topic-1")];
const PAGE = `---\ntitle: 'Browsers'   # keep\n---\n\n+ a   list\n\nSign in. Sign in again.\n\n${OLD}\n\nThe end.\n`;
const MEND = { find: OLD, replace: NEW };

const editing =
  (...edits: object[]): Script =>
  ({ kind }) =>
    kind === "fix" ? { edits } : undefined;

test("a fix changes its passage alone, and the judge is shown the diff, but not the explanation", async () => {
  const { fix, model } = await auditOf(PAGE);
  const explanation = "Named a current browser.";
  expect(await fix(["Say current."])).toEqual({
    kind: "edited",
    text: PAGE.replace(OLD, NEW),
    explanation,
    complete: true,
    byModel: true,
  });
  expect(model.calls.map(({ kind }) => kind)).toEqual(["fix", "verdict"]);
  expect(model.calls[0].prompt).toMatch(/It names an old browser\..*Say current\./s);
  expect(model.calls[1].prompt).toContain(` Sign in. Sign in again.\n \n-${OLD}\n+${NEW}\n`);
  expect(model.calls[1].prompt).toContain("Say current.");
  expect(model.calls[1].prompt).not.toContain(explanation);
});

test("the fixer's own model edits, and the judge's checks", async () => {
  const { fix, model } = await auditOf(PAGE, { env: { CONTENTHAWK_FIXER_MODEL: "openai-compatible:large" } });
  await fix();
  expect(model.calls.map(({ body }) => body.model)).toEqual(["large", "scripted"]);
});

test("an edit across lines keeps CRLF and the BOM", async () => {
  const saved = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const { fix, model } = await auditOf(saved(PAGE));
  model.script = editing({ find: `\n${OLD}\n\nThe end.`, replace: `\n${NEW}\nIt costs $& nothing.\n\nThe end.` });
  expect(await fix()).toMatchObject({ text: saved(PAGE.replace(OLD, () => `${NEW}\nIt costs $& nothing.`)) });
});

test("any edit does to a CRLF page what it does to the same page with LF", () => {
  const text = fc.array(fc.constantFrom("a", "b", "\n")).map((characters) => characters.join(""));
  const crlf = (lf: string) => lf.replaceAll("\n", "\r\n");
  fc.assert(
    fc.property(text, text, text, text, text, (before, lead, tail, after, replace) => {
      const find = `${lead}X${tail}`;
      const page = parsePage("a.md", crlf(`${before}${find}${after}\n`));
      const edits = placeEdits({ page, start: 0, end: page.text.length, ignored: [] }, [{ find, replace }]);
      expect(applyEdits(page.text, edits as Edit[])).toBe(crlf(`${before}${replace}${after}\n`));
    }),
  );
});

test.each([
  ["occurs 2 times", [MEND, { find: "Sign in", replace: "Log in" }]],
  ["is not in the page", [MEND, { find: "+ a list", replace: "" }]],
  ["is not in the page", [{ find: "", replace: NEW }]],
  ["overlap at line 9", [MEND, { find: "Explorer 6", replace: "" }]],
  ["change nothing", []],
  ["front matter is then invalid", [MEND, { find: "'Browsers'", replace: "Browsers: [all" }]],
  ["remove the front matter", [MEND, { find: "# keep\n---", replace: "" }]],
  ["no longer parses", [{ find: OLD, replace: `${NEW} It starts in <5ms {or so.` }]],
  ["break links (./missing.md", [{ find: OLD, replace: `${NEW} See [this](./missing.md) and [that](./other.md).` }]],
  ["code block unclosed", [{ find: OLD, replace: `${NEW}\n\n\`\`\`sh\nrun` }]],
  ["what is exempt", [{ find: OLD, replace: `{/* contenthawk-ignore */}\n\n${OLD}` }]],
  ["what is exempt", [MEND, { find: "# keep", replace: "\ncontenthawk: false" }]],
  ["leave the page empty", [{ find: PAGE.slice(PAGE.indexOf("+")), replace: "" }]],
  ["line break that ends", [MEND, { find: "The end.\n", replace: "The end." }]],
  ["not text", [{ find: OLD, replace: `${NEW}\ud83d` }]],
  [`still objects to "${OLD}"`, [{ find: "The end.", replace: "Fin." }]],
])("after three tries a person is told: %s", async (reason, edits) => {
  const { fix, model } = await auditOf(PAGE, { path: "docs/topic-1.mdx" });
  model.script = editing(...edits);
  expect(await fix()).toEqual({ kind: "needs_human", reason: expect.stringContaining(reason) });
  expect(model.calls.filter(({ kind }) => kind === "fix")).toHaveLength(3);
});

test("a failed edit goes back with the nearest real lines, and the next try is taken", async () => {
  const { fix, model } = await auditOf(PAGE);
  const misquoted = { edits: [{ find: "Use internet explorer six for topic-1", replace: NEW }] };
  model.script = () => (model.calls.length === 1 ? misquoted : undefined);
  expect(await fix()).toMatchObject({ text: PAGE.replace(OLD, NEW) });
  expect(/<lines-\w+>\n(.*)\n<\/lines/s.exec(model.calls[1].prompt)?.[1]).toBe(OLD);
});

test("an exempt block is never edited, and does not make the same words elsewhere ambiguous", async () => {
  const exempt = `<!-- contenthawk-ignore -->\n\nLong ago: ${OLD}\n\n`;
  const { fix, model } = await auditOf(`${exempt}${OLD}\n`);
  expect(await fix()).toMatchObject({ text: `${exempt}${NEW}\n` });
  model.script = editing(MEND, { find: "Long ago", replace: "Once" });
  expect(await fix(["Again"])).toMatchObject({ reason: expect.stringContaining("block that is exempt") });
});

test("what was broken before is not held against a fix", async () => {
  const { fix } = await auditOf(`---\ntitle: a: [b\n---\n\n[Gone](gone.md)\n\n${OLD}`);
  expect((await fix()).kind).toBe("edited");
});

test.each<[string, Script]>([
  [
    "Which browsers do you support?",
    () => ({ needs_human: true, edits: [MEND], explanation: "Which browsers do you support?" }),
  ],
  ["says that this report is wrong. It is history.", () => ({ report_is_wrong: true, explanation: "It is history." })],
  ['objects to "Android 12"', ({ kind }) => (kind === "verdict" ? finding("Android 12") : undefined)],
  [
    "unsure of the page (Who knows)",
    ({ kind }) => (kind === "verdict" ? { verdict: "unsure", summary: "Who knows" } : undefined),
  ],
  ["reply was empty", () => ({ http: completion("") })],
  ["reply was not JSON", ({ kind }) => (kind === "verdict" ? { http: completion("Fine") } : undefined)],
])("a person is needed: %s", async (reason, script) => {
  const { fix, model } = await auditOf(PAGE);
  model.script = script;
  expect(await fix()).toEqual({ kind: "needs_human", reason: expect.stringContaining(reason) });
});

test("an outage or a failed search is thrown, and blames no page", async () => {
  const tavily = await serve(() => ({ status: 432, body: {} }));
  const { fix, model } = await auditOf(PAGE, { env: { TAVILY_API_KEY: "key", TAVILY_API_URL: tavily.url } });
  model.script = () => ({ http: { status: 503, headers: { "retry-after": "0" }, body: {} } });
  await expect(fix()).rejects.toThrow(PassingError);
  model.script = () => ({ searches: ["current browsers"] });
  await expect(fix()).rejects.toThrow(SearchFailed);
});

test("of a long page, only the faulty part is sent to the fixer", async () => {
  const long = `${`## Step\n\n${"Words. ".repeat(600)}\n\n`.repeat(30)}${OLD}\n`;
  const { judgeAndFix, model } = await auditOf(long);
  expect(await judgeAndFix()).toMatchObject({ text: long.replace(OLD, NEW) });
  expect(model.calls.map(({ kind }) => kind).join()).toMatch(/^(verdict,)+fix,verdict$/);
  expect(model.calls.at(-1).prompt.length).toBeLessThan(3_000);
});

test("an edit may apply to every occurrence of whole words", async () => {
  const { fix, model } = await auditOf(`${OLD}\n\nSign in, or Sign inside. Sign in.\n`);
  model.script = editing(MEND, { find: "Sign in", replace: "Log in", everywhere: true });
  expect(await fix()).toMatchObject({ text: `${NEW}\n\nLog in, or Sign inside. Log in.\n` });
});

test("the judge is shown a quoted line that the fix passed over, however far away", async () => {
  const { judgeAndFix, model } = await auditOf(`Start.\n${"\nWords.\n".repeat(9)}\n${OLD}\n`);
  model.script = editing({ find: "Start.", replace: "Begin." });
  expect((await judgeAndFix()).kind).toBe("needs_human");
  expect(model.calls[2].prompt).toMatch(new RegExp(`<unchanged-\\w+>\\n${OLD}`));
});

describe("a finding that brings its replacement", () => {
  async function replacing(text: string, claim: object, { comments = [], env = {} } = {}) {
    const { judgeAndFix, model } = await auditOf(text, { env });
    model.script = () => (model.calls.length === 1 ? finding(OLD, { replacement: NEW, ...claim }) : undefined);
    return { fix: await judgeAndFix(comments), kinds: model.calls.map(({ kind }) => kind) };
  }

  test("needs no call to write it, and keeps CRLF", async () => {
    const { fix, kinds } = await replacing(`Intro.\r\n\r\n${OLD}\r\n`, { replacement: `${NEW}\nMore.` });
    expect(fix).toMatchObject({ text: `Intro.\r\n\r\n${NEW}\r\nMore.\r\n` });
    expect(kinds).toEqual(["verdict", "verdict"]);
  });

  test("may stand for every occurrence", async () => {
    expect((await replacing(`${OLD}\n\n${OLD}\n`, { everywhere: true })).fix.text).toBe(`${NEW}\n\n${NEW}\n`);
  });

  test("cannot vouch for its own link", async () => {
    const { fix } = await replacing(PAGE, { suggestion: "", replacement: `${NEW} See https://made-up.example/.` });
    expect(fix.risks).toEqual([expect.stringContaining("made-up.example")]);
  });

  test.each([
    ["is empty", PAGE, { replacement: "" }, {}],
    ["does damage", PAGE, { replacement: `${NEW} <script>go()</script>` }, {}],
    ["could go in two places", `${OLD}\n\n${OLD}\n`, {}, {}],
    ["has a maintainer's comment", PAGE, {}, { comments: ["Name Firefox."] }],
    ["is for another model to write", PAGE, {}, { env: { CONTENTHAWK_FIXER_MODEL: "openai-compatible:large" } }],
  ])("goes to the fixer if it %s", async (_, text, claim, setting) => {
    expect((await replacing(text, claim, setting)).kinds.slice(0, 2)).toEqual(["verdict", "fix"]);
  });
});
