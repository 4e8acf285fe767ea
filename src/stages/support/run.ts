import { ContentHawkError, Interrupted, SystemicError } from "../../base/errors.ts";
import { addUsage } from "../../campaign/ledger.ts";
import { leftovers, next, type Step, whereItRuns } from "../../campaign/next.ts";
import { observe, unknownCampaign } from "../../campaign/observe.ts";
import { type Proposal, withdraw } from "../../campaign/propose.ts";
import type { Campaign, State } from "../../campaign/state.ts";
import type { Code, Item } from "../../forge/forge.ts";
import type { Context, StageInput } from "../context.ts";
import { type Deed, madeProgress, type Report } from "../report.ts";
import { refreshDashboard } from "./dashboard.ts";
import { tidy } from "./tidy.ts";

/** Collects a report as a stage goes, so that what was done is told even if the stage then fails. */
export interface Recorder {
  readonly deeds: Deed[];
  readonly findings: Report["findings"][number][];
  readonly failures: string[];
  stopped: string | null;
  report(next: readonly Step[]): Report;
}

/** One stage's turn at one campaign. */
export interface Turn {
  readonly context: Context;
  readonly state: State;
  readonly campaign: Campaign;
  readonly recorder: Recorder;
  tell(action: Deed["action"], detail: string, item?: Item): void;
}

export function recorderFor({ dryRun, assistants }: Context, stage: Report["stage"]): Recorder {
  const before = assistants.usage();
  return {
    deeds: [],
    findings: [],
    failures: [],
    stopped: null,
    report(steps) {
      const { deeds, findings, failures, stopped } = this;
      return {
        stage,
        dryRun,
        deeds,
        findings,
        failures,
        stopped,
        usage: addUsage(assistants.usage(), before, -1),
        next: steps,
      };
    },
  };
}

export function deedOf(label: string, action: Deed["action"], detail: string, item?: Item): Deed {
  return { label, action, detail, ...(item && { item: { kind: item.kind, number: item.number, url: item.url } }) };
}

export function turnAt(context: Context, state: State, campaign: Campaign, recorder: Recorder): Turn {
  return {
    context,
    state,
    campaign,
    recorder,
    tell: (...deed) => recorder.deeds.push(deedOf(campaign.label, ...deed)),
  };
}

export function tellProposal(tell: Turn["tell"], { outcome, pull }: Proposal): void {
  if (outcome === "created") tell("opened", pull.title, pull);
  else if (outcome === "updated") tell("updated", pull.title, pull);
  else
    tell(
      "idle",
      {
        unchanged: "is up to date",
        "edited-by-a-person": "holds a person's commit, and is left alone",
        declined: "was closed by a person",
      }[outcome],
      pull,
    );
}

/** Gives each running campaign a turn, oldest first. One that fails stops no other. */
export async function eachCampaign(
  given: Context,
  stage: Report["stage"],
  { label }: StageInput,
  work: (turn: Turn) => Promise<void>,
): Promise<Report> {
  const { context, hasCommitted } = watchCommits(given);
  const recorder = recorderFor(context, stage);
  const state = await observe(context, { only: label });
  if (label && state.campaigns.length + state.broken.length === 0) {
    if (!isFinished(label, state)) throw unknownCampaign(label, state);
    recorder.deeds.push(deedOf(label, "idle", "it is finished"));
  }
  recorder.failures.push(...state.broken.map(({ problem }) => problem));

  for (const campaign of state.campaigns) {
    const turn = turnAt(context, state, campaign, recorder);
    if (campaign.foreign) turn.tell("idle", whereItRuns(campaign));
    else if (campaign.ledger.paused && stage !== "steer") turn.tell("idle", "it is paused");
    else await contain(context, recorder, campaign.label, () => tidy(turn).then(() => work(turn)));
  }
  for (const pull of leftovers(state)) {
    const { label: retired = "" } = pull.marker;
    await contain(context, recorder, retired, async () => {
      await withdraw(context.forge.tracker, pull, "the campaign is over.");
      recorder.deeds.push(deedOf(retired, "closed", "the campaign is over", pull));
    });
  }

  const changed = label !== undefined || recorder.failures.length > 0 || madeProgress(recorder) || hasCommitted();
  return recorder.report(await conclude(context, changed && !context.dryRun ? null : state));
}

/** A ledger's entry or a row that follows its page is no deed to tell of, but it changes where a campaign stands. */
function watchCommits(context: Context): { context: Context; hasCommitted(): boolean } {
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
async function contain(context: Context, recorder: Recorder, label: string, work: () => Promise<void>): Promise<void> {
  try {
    throwIfStopped(context);
    await work();
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    const failure = error instanceof SystemicError ? error.message : `${label}: ${error.message}`;
    if (error instanceof Interrupted) recorder.stopped = error.message;
    else if (!recorder.failures.includes(failure)) recorder.failures.push(failure);
  }
}

export function stopOf({ signal }: Context): Interrupted | null {
  if (!signal.aborted) return null;
  return signal.reason instanceof Interrupted ? signal.reason : new Interrupted("The run was asked to stop.");
}

export function throwIfStopped(context: Context): void {
  const stop = stopOf(context);
  if (stop) throw stop;
}

/** The stage's work is done and saved by now, so a failure to sum it up is only a warning. */
export async function conclude(context: Context, known: State | null): Promise<Step[]> {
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
