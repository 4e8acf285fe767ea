import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/config/config.ts";
import { InputError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { tokenise } from "../../src/grammar/tokens.ts";
import { describePlan } from "../../src/plan/describe.ts";
import { selectPages } from "../../src/plan/select.ts";
import { parsePlan, workingPlan } from "../../src/plan/stored.ts";
import { compile, inputsOf, recordingLog, SITE } from "./site.ts";

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const timeout = 60_000 + runs.numRuns * 20;

const WORDS = {
  scope: `docs|docs/api|blog|getting started|search|rules|*.md|docs/**|{a,b}/[x*|mdx|pages|all|the|in|under|that|are|with|not|no|and|or|except|but|only
    |tagged|security|contain|"TODO"|""|where|draft|is|true|weight|>|3|archived|drafts|updated|created|before|since|2024|March|last|2 years|ago|v1.2
    |quality below|0.7|category|Boats|Rules to better|titled|folder|missing|description|,|.|(|)|:|!|"|'|\`|constructor|__proto__`,
  priority: `oldest|newest|first|last|then|by|created|updated|date|descending|reverse|weight|title|docs/api|drafts|the rest|start with|"Rotating keys"
    |most|relevant|worst|and|with|before|,|.|(|)|don't care`,
  issuePreferences: `3|0|twenty|issues|per|run|PR|max|up to|assign to|@ana|and|use|the|bug|template|no|not|report only|don't care|to|,|.|"`,
  prPreferences: `3|one|issues|per|PR|folder|group by|draft|no|reviewers|@ana|review|template|use|bundle|and|don't|,|.|:`,
};

const wordsOf = (input) => fc.constantFrom(...WORDS[input].split(/\s*\|/));
const anyInput = fc.constantFrom(...Object.keys(WORDS));
const sentenceOf = (input) => fc.array(wordsOf(input), { maxLength: 7 });
const noisy = (input) =>
  fc
    .tuple(
      fc.array(fc.oneof({ arbitrary: wordsOf(input), weight: 12 }, fc.string({ unit: "binary", maxLength: 5 })), {
        maxLength: 9,
      }),
      fc.constantFrom(" ", " ", " ", ""),
    )
    .map(([words, gap]) => words.join(gap));

/** The plan, or the message that refused it. Anything but an InputError is a crash. */
async function outcomeOf(inputs) {
  try {
    const plan = await compile(inputs);
    expect(parsePlan(JSON.stringify(plan))).toEqual(plan);
    expect(describePlan(plan)).toHaveLength(5);
    selectPages(plan, SITE, recordingLog());
    return { plan };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

test("every character that is not blank is in one token", { timeout }, () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string(), noisy("scope")), (sentence) => {
      const typed = tokenise(sentence).map(({ start, end }) => sentence.slice(start, end));
      const solid = (text) => text.replace(/[\s\u200b\u2060]/g, "");
      expect(solid(typed.join(""))).toBe(solid(sentence));
    }),
    runs,
  );
});

test("any sentence gives a plan that can be stored, or a refusal", { timeout }, async () => {
  await fc.assert(
    fc.asyncProperty(
      anyInput.chain((input) => noisy(input).map((sentence) => ({ [input]: sentence }))),
      async (inputs) => {
        await outcomeOf(inputs);
        expect((await workingPlan(inputsOf(inputs), null, DEFAULT_CONFIG, recordingLog())).issuesPerPr).toBeGreaterThan(
          0,
        );
      },
    ),
    runs,
  );
});

test("a strange word is never dropped: it is in the plan, or the sentence is refused", { timeout }, async () => {
  const cases = anyInput.chain((input) => fc.tuple(fc.constant(input), sentenceOf(input), fc.nat(7)));
  await fc.assert(
    fc.asyncProperty(cases, async ([input, words, at]) => {
      const sentence = words.toSpliced(at, 0, "zqxv").join(" ");
      // A number is the cap whatever noun follows it.
      fc.pre(!input.endsWith("Preferences") || !/(\d|one|twenty)( \w+)? zqxv/.test(sentence));
      const { plan } = await outcomeOf({ [input]: sentence });
      if (plan) expect(JSON.stringify({ ...plan, inputs: null })).toContain("zqxv");
    }),
    runs,
  );
});

test.each([
  "(",
  '"',
  "“",
  "'a ",
  "{",
  "a,",
  "not ",
  "docs ",
  "tagged api or ",
  "Rules to ",
  "3 ",
  "first ",
  ".",
  "*/",
  "x ",
])("the longest sentence of %j comes to an end", { timeout }, async (unit) => {
  const sentence = unit.repeat(Math.floor(LIMITS.inputCharacters / unit.length));
  for (const input of Object.keys(WORDS)) {
    const { plan, refusal } = await outcomeOf({ [input]: sentence });
    expect(plan ?? refusal).toBeTruthy();
  }
});
