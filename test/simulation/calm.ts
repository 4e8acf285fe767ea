// The second part of a simulation: no faults, only stages that are due, and people who do only what is asked of them.

import { type LaterStage, runStage } from "../../src/api/stages.ts";
import { dueStages } from "../../src/campaign/next.ts";
import { mendEmptyScope, mendTables, obey } from "./answers.ts";
import { Automation } from "./automation.ts";
import { pagesOf, snapshotOf } from "./facts.ts";
import { LONGEST_LAG_MS, Run } from "./run.ts";
import { checkAfterCleanRun, type Look, look } from "./state-checks.ts";
import { insist, type World } from "./world.ts";

const MAX_ROUNDS = 400;
const STAGES = ["judge", "pr-creator", "fixer", "snapshot-done"] as const;

export async function calm(world: World): Promise<void> {
  const { random, repository } = world;
  // A page that never gets a usable reply would use up a small budget in every run.
  const isFrugal =
    random.chance(0.2) && !pagesOf(repository).some((path) => repository.read(path)?.includes("Baffling"));
  const maxModelCalls = isFrugal ? 1 : undefined;
  const starter = world.kind === "local" ? "people" : random.pick(["people", "people", "jobs", "jobs", "the App"]);
  world.note(`calm, with runs started by ${starter}`, maxModelCalls);
  repository.time += LONGEST_LAG_MS;
  if (starter !== "people") return new Automation(world, starter === "the App", maxModelCalls).runToTheEnd();

  let now = await look(world);
  for (let round = 0; now.steps.length + now.state.broken.length > 0; round++) {
    insist(round < MAX_ROUNDS, "every campaign ends", JSON.stringify(now.steps));
    const due = dueStages(now.steps);
    if (now.state.broken.length === 0 && due.length > 0)
      now = await runDue(world, now, random.pick(due), maxModelCalls);
    else {
      if (now.state.broken.length > 0) mendTables(world, now);
      else if (random.chance(0.15)) await runIdle(world, now, random.pick(STAGES));
      else await obey(world, now);
      now = await look(world);
    }
  }
  // Schedules go on after the last campaign has ended.
  await runIdle(world, now, random.pick(STAGES));
}

async function runClean(world: World, stage: LaterStage, label?: string, maxModelCalls?: number) {
  const run = new Run(world, { maxModelCalls });
  world.note(`runs the ${stage}`, label);
  const report = await run.perform((context) => runStage(stage, context, { label }));
  insist(report, "a clean run ends with a report");
  world.trace.push(...report.failures.map((failure) => `  failed: ${failure}`));
  return { run, report, after: await checkAfterCleanRun(world, report) };
}

async function runDue(world: World, { steps }: Look, stage: LaterStage, maxModelCalls?: number): Promise<Look> {
  const { random, repository } = world;
  const named = random.chance(0.3) ? random.pick(steps.filter(({ due }) => due.includes(stage))).label : undefined;
  // A stopped campaign has no name to ask for: any run that serves all campaigns tidies up after it.
  const label = named && (snapshotOf(repository, named) || snapshotOf(repository, named, "DONE")) ? named : undefined;
  const { run, report, after } = await runClean(world, stage, label, maxModelCalls);

  if (mendEmptyScope(world, report)) return look(world);
  const isWork = (write: string) =>
    !write.includes("Dashboard") && (!!maxModelCalls || !/^commit .*\/ledger\//.test(write));
  insist(run.writes.some(isWork), "a stage that is due makes progress", stage);
  return after;
}

/** The first run may find what `next` cannot see, such as a page mended by hand. The second has nothing to do. */
async function runIdle(world: World, { state }: Look, stage: LaterStage): Promise<void> {
  const isThrottled = state.campaigns.some(({ working }) => working.issuesPerRun !== null);
  if (stage === "judge" && isThrottled) return;
  const { after } = await runClean(world, stage);
  if (dueStages(after.steps).includes(stage)) return;
  const { run } = await runClean(world, stage);
  insist(run.writes.length === 0, "a stage with nothing to do writes nothing", run.writes);
  insist(run.modelCalls === 0, "a stage with nothing to do calls no model", stage);
}
