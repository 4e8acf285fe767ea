// What people do when a campaign asks it of them.
import type { Step, Wait } from "../../src/campaign/next.ts";
import type { StageReport } from "../../src/stages/report.ts";
import { steerCampaign } from "../../src/stages/steer.ts";
import type { Stored } from "../support/memory-forge/repository.ts";
import { labelOf, pageIn, pagesOf, peoplesCommits, rowsIn, snapshotOf } from "./facts.ts";
import { closePull, excuseIssue, mergePull, resolveConflict, withSentence } from "./people.ts";
import { Run } from "./run.ts";
import { FAULTS } from "./site.ts";
import { checkAtRest, type Look } from "./state-checks.ts";
import { insist, type World } from "./world.ts";
import { checkNothingOpen } from "./write-checks.ts";

/** A run that fails and names its cause asks for a person too. False if this one did not. */
export function mendEmptyScope(world: World, { failures }: StageReport): boolean {
  const { repository } = world;
  const label = failures.find((failure) => /has no pages|scope/i.test(failure))?.split(":")[0];
  if (!label) return false;
  const path = snapshotOf(repository, label) as string;
  const scope = `docs/kept-${repository.graph.commits.size}`;
  const snapshot = withSentence(repository.read(path) as string, "Search Scope", scope);
  repository.push({ [path]: snapshot, [`${scope}/p${1000 + repository.graph.commits.size}.md`]: "# Kept\n" });
  world.excuse(label, "*");
  world.note("mends an empty scope", label);
  return true;
}

export function mendTables(world: World, { state }: Look): void {
  for (const { path, problem } of state.broken) {
    const text = world.repository.read(path) as string;
    const mended = rowsIn(text).length > 0 ? text.replace("Outcome", "CheckResult") : null;
    insist(mended !== text, "only a person breaks a snapshot", problem);
    if (!mended) world.campaigns.delete(/_(\w+)\.md/.exec(path)?.[1].replace("Snapshot_", ""));
    world.repository.push({ [path]: mended });
    world.note("mends a table", path);
  }
}

export async function obey(world: World, now: Look): Promise<void> {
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
    "merge or close a person's fix": () =>
      (random.chance(0.5) && mergePull(world, item)) || repository.close(item.number),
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
