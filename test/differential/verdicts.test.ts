// Holds ContentHawk to the saved verdicts of the real builds. `npm run differential` makes them again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, findingsOf, keyOf } from "./compare.ts";
import { filesAfterMoves, MOVING_SITES } from "./moves.ts";
import { SITES } from "./sites/index.ts";
import { probesOf } from "./sites/site.ts";

const saved = (name) => JSON.parse(readFileSync(new URL(`verdicts/${name}.json`, import.meta.url), "utf8"));

test.each(SITES)("$name: findings and repairs agree with the real build", async (site) => {
  const verdicts = saved(site.name);
  expect(Object.keys(verdicts)).toEqual(probesOf(site).map(keyOf));
  const { missed, falseAlarms, unprovenRepairs, repairs } = compare(verdicts, (await findingsOf(site)).reported);
  expect({ falseAlarms, unprovenRepairs }).toEqual({ falseAlarms: [], unprovenRepairs: [] });
  expect(missed).toEqual(site.unchecked ?? []);
  expect(repairs).toHaveLength(Object.values(verdicts).filter((verdict) => verdict.includes("repaired")).length);
});

test.each(MOVING_SITES)("$name: moves give the files that were built and seen to work", async (site) => {
  expect(await filesAfterMoves(site)).toEqual(saved(`${site.name}-moved`));
});
