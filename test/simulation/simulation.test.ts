import { describe, expect, it } from "vitest";
import { loadSimulation } from "./bundle.ts";
import { sabotage } from "./sabotage.ts";

const RARE_SEEDS = [
  // A list lags while the fixer would reuse the branch of a PR that it cannot see yet.
  7_011_378,
  // A changed page never gets a verdict, and its fix has to wait for room.
  8_005_059,
  // A new row shifts the two rows of a page that is listed twice.
  9_051_994,
];
const SEEDS = [...Array.from({ length: 100 }, (_, index) => index + 1), ...RARE_SEEDS];

describe("random campaigns under random faults and acts of people", () => {
  const loading = loadSimulation();

  it("keep every promise", async () => {
    const simulate = await loading;
    for (const seed of SEEDS) expect((await simulate(seed)).violation, `npm run simulate -- ${seed}`).toBeNull();
  });

  it("replay exactly from their seed", async () => {
    const simulate = await loading;
    const { trace } = await simulate(7);
    expect((await simulate(8)).trace).not.toEqual(trace);
    expect((await simulate(7)).trace).toEqual(trace);
  });
});

describe("with a guard broken on purpose, the simulation fails on", () => {
  it.each([
    ["no page has two live issues", "stages/run/tidy.ts", "of campaign.strays", "of []"],
    [
      "no row is lost",
      "campaign/save-progress.ts",
      "textOf(campaign);",
      'textOf(campaign).replace(/^.*\\| skipped \\|\\n/m, "");',
    ],
    ["no person's commit is dropped", "campaign/replace-branch.ts", "await keep(forge, base, branch, tip)", ""],
    [
      "a campaign with work due always has a run coming",
      "hosts/action/may-start.ts",
      "(!stopped || ranOutOfTime)",
      "!stopped",
    ],
    ["no file is in two open fixes", "campaign/held-files.ts", ", ...touches]", "]"],
    ["DONE never comes early", "campaign/state.ts", " && !audits.some(isOpen)", ""],
    ["every campaign ends", "stages/snapshot-done.ts", "{ path: from, content: null },", ""],
    ["a stranger's imitation counts for nothing", "campaign/trust.ts", "tracker.canWrite(author.login)", "true"],
  ])("%s", async (check, file, guard, broken) => {
    const simulate = await loadSimulation([sabotage(file, guard, broken)]);
    for (let seed = 1; seed <= 100; seed++) if ((await simulate(seed)).violation?.startsWith(check)) return;
    expect.fail("No seed noticed.");
  });
});
