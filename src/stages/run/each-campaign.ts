import { awaitingCleanUp, type Finished, leftovers } from "../../campaign/ended.ts";
import { next, type Step, whereItRuns } from "../../campaign/next.ts";
import { observe, unknownCampaign } from "../../campaign/observe.ts";
import { withdraw } from "../../campaign/propose.ts";
import type { State } from "../../campaign/state.ts";
import { ContentHawkError, Interrupted, SystemicError } from "../../core/errors.ts";
import type { Code } from "../../forge/forge.ts";
import { stopOf } from "../audit/map-pages.ts";
import type { StageContext, StageInput } from "../context.ts";
import { madeProgress, type StageReport } from "../report.ts";
import { actionOf, type CampaignRun, type ReportBuilder, reportBuilder, startRun } from "./campaign-run.ts";
import { refreshDashboard } from "./dashboard.ts";
import { tidy } from "./tidy.ts";

/** Gives each running campaign a turn, oldest first. One that fails stops no other. */
export async function eachCampaign(
  given: StageContext,
  stage: StageReport["stage"],
  { label }: StageInput,
  work: (run: CampaignRun) => Promise<void>,
  cleanUp?: (context: StageContext, builder: ReportBuilder, finished: Finished) => Promise<void>,
): Promise<StageReport> {
  const { context, hasCommitted } = watchCommits(given);
  const builder = reportBuilder(context, stage);
  const state = await observe(context, { only: label });
  if (label && state.campaigns.length + state.broken.length === 0) {
    if (!isFinished(label, state)) throw unknownCampaign(label, state);
    builder.deeds.push(actionOf(label, "idle", "it is finished"));
  }
  builder.failures.push(...state.broken.map(({ problem }) => problem));

  for (const campaign of state.campaigns) {
    const run = startRun(context, state, campaign, builder);
    if (campaign.foreign) run.record("idle", whereItRuns(campaign));
    else if (campaign.ledger.paused && stage !== "steer") run.record("idle", "it is paused");
    else await contain(context, builder, campaign.label, () => tidy(run).then(() => work(run)));
  }
  for (const pull of leftovers(state)) {
    const { label: retired = "" } = pull.marker;
    await contain(context, builder, retired, async () => {
      if (await withdraw(context.forge.tracker, pull, "the campaign is over."))
        builder.deeds.push(actionOf(retired, "closed", "the campaign is over", pull));
    });
  }
  for (const finished of awaitingCleanUp(state)) {
    if (cleanUp) await contain(context, builder, finished.label, () => cleanUp(context, builder, finished));
  }

  const changed = label !== undefined || builder.failures.length > 0 || madeProgress(builder) || hasCommitted();
  return builder.report(await conclude(context, changed && !context.dryRun ? null : state));
}

/** Usage totals and moved rows are committed but not reported. Track those commits, so that we reload the state. */
function watchCommits(context: StageContext): { context: StageContext; hasCommitted(): boolean } {
  const { forge } = context;
  let committed = false;
  const commit: Code["commit"] = (request) => {
    committed = true;
    return forge.code.commit(request);
  };
  return {
    context: { ...context, forge: { ...forge, code: { ...forge.code, commit } } },
    hasCommitted: () => committed,
  };
}

function isFinished(name: string, { snapshotPaths }: State): boolean {
  return snapshotPaths.some(
    (path) => path.includes("/DONE/") && (path.endsWith(`_${name}.md`) || path === name.replace("/TODO/", "/DONE/")),
  );
}

/** Records a foreseen failure of one campaign's work, so that the run can go on to the next. */
async function contain(
  context: StageContext,
  builder: ReportBuilder,
  label: string,
  work: () => Promise<void>,
): Promise<void> {
  try {
    throwIfStopped(context);
    await work();
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    const failure = error instanceof SystemicError ? error.message : `${label}: ${error.message}`;
    if (error instanceof Interrupted) builder.stopped = error.message;
    else if (!builder.failures.includes(failure)) builder.failures.push(failure);
  }
}

export function throwIfStopped(context: StageContext): void {
  const stop = stopOf(context);
  if (stop) throw stop;
}

/** The stage's work is done and saved by now, so a failure to sum it up is only a warning. */
export async function conclude(context: StageContext, known: State | null): Promise<Step[]> {
  let state = known;
  try {
    if (context.signal.aborted) return [];
    state ??= await observe(context);
    await refreshDashboard(context, state);
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    context.log.warn(`The dashboard was not brought up to date. ${error.message}`);
  }
  return state ? next(state) : [];
}
