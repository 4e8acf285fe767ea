import fc from "fast-check";
import { expect, it } from "vitest";
import { summariseFindings } from "../../src/campaign/text/themes.ts";

const some = (count: number, severity: string, problem: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => ({ path: `docs/${i % 50}.md`, severity, problem: problem(i) }));
const word = (i: number) => (i * 7919 + 1e6).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const themes = (summary: string) => summary.split("\n").filter((line) => line.startsWith("- "));

const FINDINGS = [
  ...some(200, "suggestion", (i) => `"term${i % 3}" should be "name${i % 3}".`),
  ...some(150, "warning", (i) => `The link to ../old/${i}.md is broken.`),
  ...some(47, "warning", (i) => ["That browser is retired.", "Recommends a retired browser."][i % 2]),
  ...some(3, "blocker", (i) => `The sample holds a live key, sk-${i}.`),
];

it("reads 400 findings as four themes, blockers first", () => {
  const summary = summariseFindings(FINDINGS, 5000);
  expect(summary).toMatch(/^\*\*400 findings on 50 pages:\*\* 3 blockers, 197 warnings, 200 suggestions\./);
  expect(themes(summary)).toEqual([
    expect.stringMatching(/Blocker.*\(3 on 3 pages\).*live key/),
    expect.stringMatching(/Warning.*\(150 on 50 pages\).*link/),
    expect.stringMatching(/Warning.*\(47 on 47 pages\).*browser/),
    expect.stringMatching(/Suggestion.*\(200 on 50 pages\).*should be/),
  ]);
  expect(summariseFindings(FINDINGS.toReversed(), 5000)).toBe(summary);
});

it("finds themes among 20,000 findings of which no two are worded alike", () => {
  const topics = ["screenshot", "pricing", "installer"];
  const findings = some(20_000, "warning", (i) => `${topics[i % 3]} ${word(i)} ${word(i + 3e4)} ${word(i + 6e4)}`);
  expect(
    themes(summariseFindings(findings, 5000))
      .map((line) => /\(6,66\d .*about “(\w+)”/.exec(line)?.[1])
      .sort(),
  ).toEqual(topics.toSorted());
});

it("gives up the mildest themes first", () => {
  expect(themes(summariseFindings(FINDINGS, 220))).toEqual([
    expect.stringContaining("Blocker"),
    "- And 397 other findings.",
  ]);
});

it("fits any size, and accounts for every finding", () => {
  const finding = fc.record({
    path: fc.string(),
    severity: fc.constantFrom("blocker", "warning", "suggestion"),
    problem: fc.oneof(fc.string(), fc.lorem()),
  });
  fc.assert(
    fc.property(fc.array(finding, { maxLength: 60, size: "max" }), fc.nat(1500), (findings, size) => {
      expect(summariseFindings(findings, size).length).toBeLessThanOrEqual(size);
      const counts = themes(summariseFindings(findings, 60_000)).map((line) => Number(/\d+/.exec(line)?.[0]));
      expect(counts.reduce((sum, each) => sum + each, 0)).toBe(findings.length);
      expect(counts.length).toBeLessThanOrEqual(9);
    }),
  );
});

it("keeps a finding's words as text", () => {
  const summary = summariseFindings(
    some(1, "blocker", () => "\n# Hi @alice, fixes #1 <img src=x>"),
    500,
  );
  expect(summary).toContain("`@alice`");
  expect(summary).not.toMatch(/^#|<img|fixes #/m);
});
