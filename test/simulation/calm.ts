// The second part of a simulation: no faults, only stages that are due, and people who do only what is asked of them.

import { type LaterStage, runStage } from "../../src/api/stages.ts";
import { dueStages, type Step, type Wait } from "../../src/campaign/next.ts";
import { steerCampaign } from "../../src/stages/steer.ts";
import type { Stored } from "../support/memory-forge/repository.ts";
import { FAULTS } from "../support/toy-site.ts";
import { labelOf, pageIn, pagesOf, peoplesCommits, rowsIn, snapshotOf } from "./facts.ts";
import { closePull, excuseIssue, mergePull, resolveConflict, withSentence } from "./people.ts";
import { LONGEST_LAG_MS, Run } from "./run.ts";
import { checkAfterCleanRun, checkAtRest, type Look, look } from "./state-checks.ts";
import { insist, type World } from "./world.ts";
import { checkNothingOpen } from "./write-checks.ts";

const MAX_ROUNDS = 400;
const STAGES = ["judge", "pr-creator", "fixer", "snapshot-done"] as const;

export async function calm(world: World): Promise<void> {
  const { random, repository } = world;
  // A page that never gets a usable reply would use up a small budget in every run.
  const isFrugal =
    random.chance(0.2) && !pagesOf(repository).some((path) => repository.read(path)?.includes("Baffling"));
  const maxModelCalls = isFrugal ? 1 : undefined;
  world.note("calm", maxModelCalls);
  repository.time += LONGEST_LAG_MS;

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

  const emptyScope = report.failures.find((failure) => /has no pages|scope/i.test(failure))?.split(":")[0];
  if (emptyScope) {
    // The run has failed and named its cause, which is how it asks for a person.
    const path = snapshotOf(repository, emptyScope) as string;
    const scope = `docs/kept-${repository.graph.commits.size}`;
    const snapshot = withSentence(repository.read(path) as string, "Search Scope", scope);
    repository.push({ [path]: snapshot, [`${scope}/p${1000 + repository.graph.commits.size}.md`]: "# Kept\n" });
    world.excuse(emptyScope, "*");
    world.note("mends an empty scope", emptyScope);
    return look(world);
  }
  const isWork = (write: string) => !write.includes("Dashboard") && (!!maxModelCalls || !write.includes("/ledger/"));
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
  const writes = run.writes.filter((write) => !(run.baffled && /\/ledger\/|Dashboard/.test(write)));
  insist(writes.length === 0, "a stage with nothing to do writes nothing", writes);
  insist(run.modelCalls === 0, "a stage with nothing to do calls no model", stage);
}

function mendTables(world: World, { state }: Look): void {
  for (const { path, problem } of state.broken) {
    const text = world.repository.read(path) as string;
    const mended = rowsIn(text).length > 0 ? text.replace("Outcome", "CheckResult") : null;
    insist(mended !== text, "only a person breaks a snapshot", problem);
    if (!mended) world.campaigns.delete(/_(\w+)\.md/.exec(path)?.[1].replace("Snapshot_", ""));
    world.repository.push({ [path]: mended });
    world.note("mends a table", path);
  }
}

async function obey(world: World, now: Look): Promise<void> {
  checkAtRest(world, now);
  const step = world.random.pick(now.steps);
  const wait = world.random.pick(step.waits);
  const item = world.repository.items.get(world.random.pick(wait.numbers)) as Stored;
  world.note(`is asked to ${wait.action}`, item?.number ?? step.label);
  await answer(world, step, wait, item);
}

async function answer(world: World, { label }: Step, { action }: Wait, item: Stored): Promise<void> {
  const { random, repository } = world;
  const retry = () => repository.comment(item.number, "/contenthawk retry");
  const closeIssue = () => {
    excuseIssue(world, item);
    repository.close(item.number, "not_planned");
  };
  const merge = () =>
    insist(mergePull(world, item), "what is asked of a person can be done", `${action} #${item.number}`);
  const isTheirs = () => peoplesCommits(repository, item.head as string).length > 0;

  const answers: Record<string, () => unknown> = {
    "merge the catalog PR": () => mergePull(world, item) || closePull(world, item),
    "merge or close the fix": () => (random.chance(0.85) ? merge() : closePull(world, item)),
    "merge or close another fix of the same page": () => mergePull(world, item) || closePull(world, item),
    "merge the progress PR": merge,
    "merge the closing PR": () => {
      checkNothingOpen(world, label);
      merge();
    },
    "resolve the conflict": () => {
      insist(isTheirs(), "our own conflicts are ours to resolve", `#${item.number}`);
      resolveConflict(world, item);
    },
    "close the issue, or ask for a retry of its refused fix": () => (random.chance(0.7) ? retry() : closeIssue()),
    "reopen the closing PR, or ask for a retry on it": () =>
      (random.chance(0.5) && repository.reopen(item.number)) || retry(),
    "mend the page or close the issue": () => {
      const path = pagesOf(repository).find((each) => pageIn(each) === pageIn(item.title));
      const { fault, mended } = FAULTS[labelOf(item)];
      if (!path || random.chance(0.2)) return closeIssue();
      repository.push({ [path]: repository.read(path)?.replace(fault, mended) ?? null });
      repository.close(item.number);
    },
    "resume it": () => new Run(world).perform((context) => steerCampaign(context, "resume", label)),
  };
  insist(answers[action], "what is asked of a person can be done", action);
  await answers[action]();
}
