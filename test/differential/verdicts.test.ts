// Holds ContentHawk to the saved verdicts of the real builds. `npm run differential` makes them again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, findingsOf, keyOf } from "./compare.ts";
import { SITES } from "./sites/index.ts";
import { probesOf } from "./sites/site.ts";

test.each(SITES)("$name: findings and repairs agree with the real build", async (site) => {
  const verdicts = JSON.parse(readFileSync(new URL(`verdicts/${site.name}.json`, import.meta.url), "utf8"));
  expect(Object.keys(verdicts)).toEqual(probesOf(site).map(keyOf));
  const { missed, falseAlarms, unprovenRepairs, repairs } = compare(verdicts, (await findingsOf(site)).reported);
  expect({ falseAlarms, unprovenRepairs }).toEqual({ falseAlarms: [], unprovenRepairs: [] });
  expect(missed).toEqual(site.unchecked ?? []);
  expect(repairs).toHaveLength(Object.values(verdicts).filter((verdict) => verdict.includes("repaired")).length);
});
