// The first part of a simulation: any run at any time, under faults, while people do as they please.
import { advance } from "../../src/api/advance.ts";
import { runStage } from "../../src/api/stages.ts";
import type { StageContext } from "../../src/stages/context.ts";
import { detective } from "../../src/stages/detective.ts";
import { obeyComment } from "../../src/stages/steer.ts";
import { MAINTAINER, STRANGER } from "../support/memory-forge/repository.ts";
import { isOpen, issuesNamedIn, issuesOf, labelOf, pullsOf, snapshotOf } from "./facts.ts";
import { ACTS, excuseIssue, mergePull, oneOf } from "./people.ts";
import { type Conditions, LONGEST_LAG_MS, MISHAPS, Run } from "./run.ts";
import { Scheduler } from "./scheduler.ts";
import { checkAfterCleanRun } from "./state-checks.ts";
import { insist, type World } from "./world.ts";

type Work = (context: StageContext) => Promise<unknown>;

/** Each seed has a few kinds of trouble, many times over: that goes deeper than a little of everything. */
interface Climate {
  acts: string[];
  steering: boolean;
  mishaps: number;
  lag: number;
  crowding: number;
  badReplies: number;
}

export async function storm(world: World): Promise<void> {
  const { random, repository } = world;
  const share = random.pick([0, 0.15, 0.3, 0.3, 1]);
  const [mishaps, lag, crowding, badReplies] = [0.5, 0.5, 0.4, 0.4].map((rate) => (random.chance(0.5) ? rate : 0));
  const acts = Object.keys(ACTS).filter((name) => random.chance(name.startsWith("merges") ? 0.6 : share));
  const climate = { acts, steering: random.chance(share), mishaps, lag, crowding, badReplies };

  for (let steps = 6 + random.below(20); steps > 0; steps--) {
    repository.time += random.pick([0, 5_000, 60_000, 60_000]);
    for (const pull of pullsOf(repository, "TODO").filter(isOpen)) {
      if (oneOf(world, [pull]) && mergePull(world, pull)) world.note("merges a catalog PR", `#${pull.number}`);
    }
    for (let count = random.below(3); count > 0; count--) act(world, climate);
    await runTogether(world, climate);
  }
}

function act(world: World, { acts }: Climate): void {
  const name = world.random.pick(acts);
  const detail = name && ACTS[name](world);
  if (detail) world.note(name, detail);
}

async function runTogether(world: World, climate: Climate): Promise<void> {
  const { random } = world;
  const scheduler = new Scheduler();
  const crowded = random.chance(climate.crowding);
  const first = chooseWork(world, climate);
  const rivals = crowded ? random.pick([[], [first], [first], [chooseWork(world, climate)]]) : [];
  if (crowded) world.note(rivals.length > 0 ? "two runs at once" : "people act during a run");

  const runs = [first, ...rivals].map(([name, work]) => {
    const conditions = { ...chooseConditions(world, climate), crowded };
    const run = new Run(world, { ...conditions, scheduler });
    const isClean = Object.values(conditions).every((value) => !value);
    const ending = { run, isClean, settled: false, result: null, error: null };
    world.raced ||= crowded;
    world.note(name, JSON.stringify(conditions));
    run.perform(work).then(
      (result) => Object.assign(ending, { settled: true, result }),
      (error) => Object.assign(ending, { settled: true, error }),
    );
    return ending;
  });
  await scheduler.drain(random, () => crowded && random.chance(0.03) && act(world, climate));

  for (const { run, isClean, settled, result, error } of runs) {
    if (error) throw error;
    insist(settled || run.killed, "no run hangs");
    if (isClean && first[0].startsWith("runs the ") && result) await checkAfterCleanRun(world, result);
  }
}

function chooseConditions(world: World, climate: Climate): Conditions {
  const { random } = world;
  const kind = random.chance(climate.mishaps) ? random.pick(MISHAPS) : undefined;
  const conditions = {
    mishap: kind && { kind, after: random.below(kind === "a read fails" ? 40 : random.pick([2, 6])) },
    lagMs: random.chance(climate.lag) ? 1 + random.below(LONGEST_LAG_MS) : undefined,
    badReplies: random.chance(climate.badReplies) ? random.pick([0.3, 1]) : undefined,
    maxModelCalls: random.chance(climate.badReplies) ? 1 + random.below(3) : undefined,
  };
  if (conditions.lagMs) world.note("lists lag");
  if (conditions.maxModelCalls) world.note("a budget");
  return conditions;
}

function chooseWork(world: World, climate: Climate): [string, Work] {
  const { random, repository } = world;
  const labels = [...world.campaigns.keys()];
  const unstarted = labels.filter(
    (label) =>
      !snapshotOf(repository, label) &&
      !snapshotOf(repository, label, "DONE") &&
      !repository.openPullOn(`ContentHawk/TODO/${label}`),
  );
  const input = world.campaigns.get(unstarted[0]);
  if (input && random.chance(0.8)) return ["starts a campaign", (context) => detective(context, input)];
  const steering = climate.steering && random.chance(0.2) && chooseInstruction(world);
  if (steering) return steering;
  if (random.chance(0.1)) return ["advances", (context) => advance(context)];

  const stage = random.pick(["judge", "judge", "fixer", "fixer", "pr-creator", "snapshot-done"] as const);
  const label = random.chance(0.25) ? random.pick(labels) : undefined;
  return [`runs the ${stage}`, (context) => runStage(stage, context, { label })];
}

function chooseInstruction(world: World): [string, Work] | undefined {
  const { random, repository } = world;
  const item = oneOf(world, [...issuesOf(repository), ...pullsOf(repository)]);
  if (!item) return;
  const verb = random.pick(["retry", "retry", "skip", "skip", "pause", "resume", "cancel"]);
  const comment = { author: random.chance(0.8) ? MAINTAINER : STRANGER, body: `/contenthawk ${verb}` };
  repository.comment(item.number, comment.body, comment.author);
  world.trace.push(`${comment.author.login} comments on #${item.number}`);
  if (comment.author === MAINTAINER && verb === "cancel") world.excuse(labelOf(item), "*");
  if (comment.author === MAINTAINER && verb === "skip") {
    const meant = [item.number, ...issuesNamedIn(item.body)];
    for (const issue of issuesOf(repository)) if (meant.includes(issue.number)) excuseIssue(world, issue);
  }
  return [`obeys ${verb}`, (context) => obeyComment(context, item.number, comment)];
}
