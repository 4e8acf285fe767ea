import { afterEach, expect, test } from "vitest";
import { listChecks, testCheck } from "../../src/api/checks.ts";
import { TIME_LIMIT } from "../../src/checks/own/run-in-worker.ts";
import { InputError, SystemicError } from "../../src/core/errors.ts";
import { auditorOf, environmentOf } from "../support/checks.ts";
import { scratch, writeFiles } from "../support/repository.ts";
import { siteOf } from "../support/site.ts";

const PATH = ".github/ContentHawk/checks/mine.mjs";
const returning = (problems) => `export default { create: () => (page) => ${problems} };`;

async function audit(source, options = {}, more = {}) {
  const site = siteOf({ [PATH]: source, "a.md": "---\ntitle: A\n---\nGo 😀 now!!\n", "b.md": "# B\n" });
  const auditor = await auditorOf({ kind: "mine", ...options }, site, more);
  const page = site.page("a.md");
  return { ...(await auditor.judge(page)), auditor, fix: () => auditor.fix({ page, report: "", comments: [] }) };
}

afterEach(() => {
  TIME_LIMIT.seconds = 20;
});

test("it gets its options, the site, HTTP and a log, and no secret", async () => {
  const warnings = [];
  const source = `import { defineCheck } from "contenthawk";
    export default defineCheck({ options: { mark: "!", unused: 1 }, async create({ options, site, http, log, notChecked }) {
      const { word } = await http.json("https://words.example/");
      log.warn(site.page("b.md").text + site.has("c.md") + site.files.read("b.md") + process.env.PATH);
      notChecked("songs", 2);
      return ({ text, frontMatter }) => [...text.matchAll(/!!/g)].map(({ index }) =>
        ({ start: index, end: index + 2, problem: word + frontMatter.data.title, replacement: options.mark }));
    } });`;
  const more = { http: { json: async () => ({ word: "Loud " }) }, log: { warn: (text) => warnings.push(text) } };
  const { findings, fix, auditor } = await audit(source, { mark: "." }, more);
  expect(findings).toMatchObject([
    { line: 4, quote: "Go 😀 now!!", problem: "Loud A", suggestion: 'Replace "!!" with ".".' },
  ]);
  expect((await fix()).text).toMatch(/now\.\n$/);
  expect([warnings, [...auditor.notChecked]]).toEqual([["# B\nfalse# B\nundefined"], [["songs", 2]]]);
});

test.each([
  ["does not parse", "export default {", /Unexpected/],
  ["has no create", "export default {};", /no create function/],
  ["throws", returning('{ throw new Error("Lost at sea"); }'), /on a.md: Lost at sea/],
  ["exits", returning("process.exit(3)"), /exited with 3/],
  ["loops", returning("{ for (;;); }"), /no answer in 1 seconds/],
  ["loops as it loads", "for (;;);", /no answer/],
  ["never settles", returning("new Promise(() => {})"), /no answer/],
  ["returns no list", returning('"fine"'), /list of problems/],
  ["reaches past the page", returning('[{ start: 1, end: 999, problem: "x" }]'), /1 to 999/],
  ["gives offsets backwards", returning('[{ start: 5, end: 2, problem: "x" }]'), /5 to 2/],
  ["cuts a character in two", returning('[{ start: 0, end: page.text.indexOf("😀") + 1, problem: "x" }]'), /offsets/],
  [
    "gives overlapping edits",
    returning('[0, 1].map((start) => ({ start, end: 3, problem: "x", replacement: "" }))'),
    /overlaps/,
  ],
  [
    "reaches for a workflow",
    returning('[{ problem: "x", changes: [{ kind: "add", path: ".github/workflows/a.yml", content: "" }] }]'),
    /No fix may change/,
  ],
])("one that %s stops the run, by name", async (name, source, reason) => {
  if (/loops|settles/.test(name)) TIME_LIMIT.seconds = 1;
  const error = await audit(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SystemicError);
  expect(error.message).toMatch(/^The check mine failed/);
  expect(error.message).toMatch(reason);
});

test.each([
  [{ colour: "red" }, /no option "colour". It takes: mark/],
  [{ mark: 3 }, /type string for its option mark/],
])("declared options refuse %j", async (options, message) => {
  const error = await audit('export default { options: { mark: "!" }, create: () => () => [] };', options).catch(
    (thrown) => thrown,
  );
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

const folderWith = (source) => ({ ...environmentOf(), env: {}, directory: writeFiles(scratch(), { [PATH]: source }) });

test("listing reads its description without running it", async () => {
  const source = 'throw new Error("ran");\nexport default { description: "Be calm", options: { mark: "!" } };';
  expect(await listChecks("mine", folderWith(source))).toMatchObject([
    { description: "Be calm", builtIn: false, options: [{ name: "mark" }, { name: "reportOnly" }] },
  ]);
});

test("listing gives the types that a built-in check's options are typed in", async () => {
  const [{ options }] = await listChecks("code-references", folderWith(""));
  expect(options.map(({ type }) => type)).toEqual(["string | number", "string | number", "boolean", "boolean"]);
});

test("its examples run as tests", async () => {
  const source = `export default { examples: [{ page: "a!", lines: [1] }, { name: "wrong", page: "a", lines: [1] }],
    create: () => ({ text }) => (text.includes("!") ? [{ problem: "Loud." }] : []) };`;
  expect(await testCheck("mine", folderWith(source))).toEqual([
    { name: "Example 1", fault: null },
    { name: "wrong", fault: expect.stringMatching(/not \[1\]/) },
  ]);
});
