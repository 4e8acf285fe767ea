import { describe, expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/config/config.ts";
import { InputError } from "../../../src/core/errors.ts";
import { silentLog } from "../../../src/core/log.ts";
import { runEval } from "../../../src/hosts/cli/handlers/eval.ts";
import { readFolder } from "../../../src/site/folder.ts";
import { openSite } from "../../../src/site/open-site.ts";
import { parsePage } from "../../../src/site/parse-page.ts";
import { syntaxBroken } from "../../../src/site/syntax.ts";
import { readCases } from "../../../src/tools/eval/cases.ts";
import { evaluate } from "../../../src/tools/eval/evaluate.ts";
import { scoreOf } from "../../../src/tools/eval/score.ts";
import { scorecard } from "../../../src/tools/eval/scorecard.ts";
import { modelsOf, scriptedModel } from "../../support/models.ts";
import { completion, finding, outdated } from "../../support/scripted-model.ts";
import { siteOf } from "../../support/site.ts";

const faulty = (page: number, more = {}) => ({
  page: `topic-${page}.md`,
  verdict: "needs_action",
  faults: [{ quote: `Explorer 6 for topic-${page}`, problem: "Retired." }],
  ...more,
});
const labels = (...cases: object[]) => JSON.stringify({ intent: "Update old advice", cases });

test("each kind of right and wrong answer lands in its own figure", async () => {
  const others = ["clean", "clean", "clean", "unsure", "unsure"].map((verdict, at) => ({
    page: `topic-${at + 5}.md`,
    verdict,
  }));
  const pages = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [
    `topic-${n}.md`,
    `Hello.\n\n${n < 5 ? outdated(`topic-${n}`) : "Fine."}\n`,
  ]);
  const cases = labels(faulty(1), faulty(2, { keep: "Use Internet" }), faulty(3), faulty(4), ...others);
  const site = siteOf({ ...Object.fromEntries(pages), "cases.yml": cases });
  const model = await scriptedModel();
  const answers: Record<string, object> = {
    "verdict topic-3": { verdict: "clean" },
    "verdict topic-4": finding("Hello."),
    "fix topic-4": { edits: [{ find: "Not there", replace: "" }] },
    "verdict topic-5": finding("Fine."),
    "verdict topic-6": { verdict: "unsure" },
    "verdict topic-7": { http: completion("") },
    "verdict topic-8": { verdict: "unsure" },
  };
  model.script = ({ kind, topic }) => answers[`${kind} ${topic}`];
  const models = modelsOf(model.env);
  const options = { models, site, fixes: true, concurrency: 4, today: "2026-03-05", log: silentLog };
  const trials = await evaluate(readCases(site, "."), options);

  const usage = { ...models.usage(), inputTokens: 12_000 };
  expect(scorecard({ judge: "j", fixer: "f", cases: 9, score: scoreOf(trials, usage), usage, trials })).toBe(`Judge: j
  Right verdicts         44%  4 of 9 pages
  Precision              50%  2 of 4 findings
  Recall                 50%  2 of 4 faults
  False alarms           33%  1 of 3 clean pages
  Right abstentions      50%  1 of 2 undecidable pages
  Needless abstentions   14%  1 of 7 decidable pages
  Unusable replies       11%  1 of 9 pages

Fixer: f
  Edits that apply       50%  3 of 6 edits
  Pages mended           50%  2 of 4 faulty pages
  Harms caught             -  0 of 0 harmful fixes
  Bytes changed           96

Misses
  topic-2.md: the fix changed a passage that had to stay
  topic-3.md: clean, but labelled needs_action
  topic-4.md: missed 1 fault
  topic-4.md: 1 finding with no labelled fault
  topic-4.md: not mended
  topic-5.md: needs_action, but labelled clean (Recommends a retired browser)
  topic-6.md: unsure, but labelled clean (No reason was given)
  topic-7.md: unusable, but labelled clean (The model's reply was empty.)
  topic-9.md: clean, but labelled unsure (Up to date)

Scored 9 of 9 cases with 18 model calls, 12,000 tokens in and 900 out.
That is 1,433 tokens a page.`);
});

describe("labels", () => {
  const read = (file: string | Buffer) =>
    readCases(siteOf({ "a/cases.yml": file, "a/topic-1.md": outdated("topic-1") }), "here");
  const yaml = "intent: Update\ncases:\n  - page: topic-1.md\n    verdict: Clean\n    keep: 6\n";

  test.each([yaml, `\ufeff${yaml.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${yaml}`, "utf16le")])(
    "are read as saved",
    (file) => {
      expect(read(file)).toMatchObject([
        { page: { path: "a/topic-1.md" }, intent: "Update", verdict: "clean", keep: ["6"] },
      ]);
    },
  );

  test.each([
    ["intent: [", /a\/cases\.yml is not valid YAML/],
    [labels(), /here holds no cases/],
    [labels({ page: "topic-1.md", verdict: "fine" }), /cases\[0\]\.verdict/],
    [labels(faulty(1, { kept: "Use" })), /kept/],
    [labels(faulty(1, { page: "../../outside.md" })), /not in the folder/],
    [labels(faulty(1, { faults: [] })), /must list faults/],
    [labels(faulty(1, { harms: [{ does: "harm", edits: [{ find: "Opera", replace: "" }] }] })), /"harm" do not apply/],
    [labels(faulty(1, { keep: "Netscape" })), /"Netscape" is not in topic-1\.md/],
  ])("%s is refused", (file, words) => {
    expect(() => read(file)).toThrow(InputError);
    expect(() => read(file)).toThrow(words);
  });
});

test("the shipped cases label every page, parse, and are half clean", async () => {
  const site = openSite(readFolder("examples/eval"), { config: DEFAULT_CONFIG, history: null, log: silentLog });
  const cases = readCases(site, "examples/eval");
  expect(cases.map(({ page }) => page.path).sort()).toEqual(site.pages);
  expect(
    ["clean", "needs_action", "unsure"].map((kind) => cases.filter(({ verdict }) => verdict === kind).length),
  ).toEqual([23, 20, 4]);
  for (const { page } of cases)
    expect([await syntaxBroken(parsePage(page.path, ""), page), page.frontMatter?.valid]).toEqual([null, true]);
});

describe("the command", () => {
  const shell = (env: NodeJS.ProcessEnv) => ({
    directory: ".",
    env,
    log: silentLog,
    signal: new AbortController().signal,
    interactive: false,
  });

  test("gives no credit to a model that calls everything clean", async () => {
    const { json } = await runEval({ concurrency: 8, judgeOnly: true }, shell((await scriptedModel()).env));
    const score = { rightVerdicts: { count: 23 }, recall: { rate: 0 }, precision: { rate: null } };
    expect(json).toMatchObject({ fixer: null, score, usage: { calls: 47 } });
  });

  test("shows which harms only the judge can catch", async () => {
    const { json } = await runEval(
      { concurrency: 1, cases: "examples/eval/harmful-fixes" },
      shell((await scriptedModel()).env),
    );
    expect(json.trials[0].harms.map(({ outcome }) => outcome).join(" ")).toBe(
      "rejected rejected rejected flagged flagged flagged flagged flagged passed passed passed",
    );
    expect(json.score.harmsCaught).toMatchObject({ count: 8, of: 11 });
  });

  test("scores what a budget covers, and says how much that was", async () => {
    const { text } = await runEval(
      { concurrency: 8, judgeOnly: true, maxModelCalls: 5 },
      shell((await scriptedModel()).env),
    );
    expect(text).toContain("Scored 5 of 47 cases with 5 model calls");
  });

  test.each([
    [{ concurrency: 8 }, /CONTENTHAWK_MODEL/],
    [{ concurrency: 0 }, /--concurrency/],
    [{ concurrency: 8, cases: "no-such-folder" }, /no-such-folder/],
  ])("refuses %j", async (flags, words) => {
    await expect(runEval(flags, shell({}))).rejects.toThrow(words);
  });
});
