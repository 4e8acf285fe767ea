import { expect, test } from "vitest";
import { mayStart } from "../../../src/hosts/action/may-start.ts";

const did = (action: string) => ({ deeds: [{ action }] });
const LATER = ["fixer", "pr-creator", "snapshot-done"];

test.each([
  ["a judge that got somewhere", "judge", did("filed"), false, ["judge", ...LATER]],
  ["an idle judge", "judge", did("idle"), false, ["pr-creator"]],
  ["a judge that spent its budget", "judge", { ...did("filed"), stopped: "budget" }, false, LATER],
  ["a judge that ran out of time", "judge", { ...did("filed"), stopped: "time" }, true, ["judge", ...LATER]],
  ["a judge that failed one campaign of two", "judge", { ...did("filed"), failures: ["key"] }, false, LATER],
  ["a judge that only failed", "judge", { failures: ["key"] }, false, ["pr-creator"]],
  ["an idle pr-creator", "pr-creator", did("idle"), false, []],
  [
    "a snapshot-done that ran out of time",
    "snapshot-done",
    { ...did("recorded"), stopped: "time" },
    true,
    ["snapshot-done", "judge", "fixer", "pr-creator"],
  ],
  ["a fixer that opened a PR", "fixer", did("opened"), false, LATER],
  ["a fixer that made room", "fixer", did("closed"), false, ["fixer", "judge", "pr-creator", "snapshot-done"]],
  ["an idle snapshot-done", "snapshot-done", {}, false, ["judge", "fixer", "pr-creator"]],
  ["a cancelled snapshot-done", "snapshot-done", { stopped: "signal" }, false, []],
  ["the detective", "detective", did("opened"), false, []],
])("what %s may start", (_, stage, report, ranOutOfTime, allowed) => {
  expect(
    mayStart({ stage, deeds: [], failures: [], stopped: null, ...report }, { ranOutOfTime, wasNamed: false }),
  ).toEqual(allowed);
});
