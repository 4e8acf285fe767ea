import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { silentLog } from "../../src/core/log.ts";

test("the first version's configuration still means the same", async () => {
  expect(await readConfig(readFileSync(new URL("fixtures/config.yml", import.meta.url)), silentLog)).toMatchObject({
    waitForJudgePr: true,
    maxOpenIssues: 40,
    issuesPerPr: 3,
    prsPerRun: 2,
    concurrency: 4,
    dashboard: false,
    codeowners: true,
    setLastUpdated: true,
    staleAfterDays: 90,
    exclude: ["docs/generated", "**/CHANGELOG.md"],
    contentRoots: ["docs"],
    dateOrder: "day-first",
    keys: {
      created: ["written"],
      lastUpdated: ["reviewed"],
      categories: ["section"],
      tags: ["labels"],
      summary: ["lede"],
      archived: ["retired"],
      quality: ["score"],
      grade: ["mark"],
      component: ["kind"],
      appliesTo: ["audience"],
      priority: ["urgency"],
    },
    dictionary: { authentication: ["login", "single sign-on"] },
  });
});
