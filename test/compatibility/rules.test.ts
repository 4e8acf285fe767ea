// The sample is frozen: every later version must read it as this one does.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { isWaived, rulesFor } from "../../src/house-rules/match.ts";
import { readRules } from "../../src/house-rules/read-rules.ts";
import { recordingLog } from "../house-rules/support.ts";

const sample = readFileSync(new URL("fixtures/rules.jsonl", import.meta.url));
const log = recordingLog();
const rules = readRules(sample, log);

it("reads every field of the first rules format", () => {
  const written = String(sample)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rules).toMatchObject(written);
  expect(log.warnings).toEqual([]);
});

it.each([
  ["docs/[kiosk].md", [0, 1]],
  ["docs/k.md", [0]],
  ["docs/pricing.md", []],
  ["releases/2020/may.md", [2]],
])("gives %s the rules %j", (path, positions) => {
  expect(rulesFor(rules, path).map((rule) => rules.indexOf(rule))).toEqual(positions);
});

it.each([
  ["docs/[kiosk].md", "Use Internet Explorer 6.", true],
  ["docs/k.md", "Use Internet Explorer 6.", false],
  ["releases/2020/may.md", "Acme Cloud is here.", true],
])("on %s, waives %j: %s", (path, quote, expected) => {
  expect(isWaived(rules, { path, quote, problem: "That browser is retired." })).toBe(expected);
});
