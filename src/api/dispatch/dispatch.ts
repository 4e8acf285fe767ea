// Starts the workflows of due stages. It decides from what GitHub lists, so replicas and restarts decide alike.
import { type Stage, WORKFLOW_OF } from "../../campaign/names.ts";
import { ContentHawkError, Interrupted } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count } from "../../core/text.ts";
import type { Claim } from "../../forge/github/claims.ts";
import { backOff, isUnderWay } from "./back-off.ts";
import type { Run, Workflows } from "./workflows.ts";

/** GitHub lists a run some time after its dispatch. Until then, only a claim tells of it. */
export const UNLISTED_FOR_MS = 120_000;
/** A run that one of these started may be skipped by its `if`, or may only answer a command. */
const UNCERTAIN_EVENTS = ["issues", "issue_comment", "pull_request"];

const FILE_OF: Readonly<Record<Stage, string>> = { ...WORKFLOW_OF, detective: "content-campaign.yml" };

export type Outcome = "dispatched" | "under-way" | "backing-off" | "refused";

export interface DispatchOptions {
  readonly workflows: Workflows;
  /** The default branch's name. */
  readonly branch: string;
  /** In pipeline order. */
  readonly stages: readonly Stage[];
  readonly log: Log;
  readonly now: Date;
}

export interface AppDispatchOptions extends DispatchOptions {
  readonly claim: Claim;
  /** A fingerprint of the campaigns' state. Replicas that see the same one dispatch once between them. */
  readonly situation: string;
}

/**
 * For a job, which will not be there to try again. It never backs off, and a run that is at work may have read the
 * state too early, so another is queued behind it. Only a run that has yet to start makes that needless.
 */
export function dispatchFromJob(options: DispatchOptions): Promise<Outcome[]> {
  const isWaiting = (run: Run): boolean =>
    isUnderWay(run, options.now) && run.status !== "in_progress" && !UNCERTAIN_EVENTS.includes(run.event);
  return dispatchEach(options, async (_, runs) => (runs.some(isWaiting) ? "under-way" : null));
}

/** For the App, which looks again when a run ends and at each sweep. Call it once the dashboard is up to date. */
export function dispatchFromApp(options: AppDispatchOptions): Promise<Outcome[]> {
  const { workflows, log, now, claim, situation } = options;
  let isJudging = false;
  return dispatchEach(options, async (stage, runs) => {
    const isBusy = runs.some((run) => isUnderWay(run, now));
    isJudging ||= stage === "judge" && isBusy;
    // A judge at work outdates the progress PR with every save.
    if (isBusy || (stage === "pr-creator" && isJudging)) return "under-way";

    const pause = runs.length > 0 ? backOff(runs, await workflows.lastProgress(), now) : null;
    if (!pause) return (await claim(`${stage} ${runs[0]?.id} ${situation}`, UNLISTED_FOR_MS)) ? null : "under-way";
    const [left, cause] = [count(Math.ceil(pause.ms / 60_000), "minute"), count(pause.runs, "run")];
    log.info(`${FILE_OF[stage]} is left for ${left}, after ${cause} that failed or got nowhere.`);
    return "backing-off";
  });
}

/** Whatever GitHub refuses is only a warning. */
export async function dispatchEach(
  { workflows, branch, stages, log }: DispatchOptions,
  reasonToWait: (stage: Stage, runs: readonly Run[]) => Promise<Outcome | null>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const stage of stages) {
    const workflow = FILE_OF[stage];
    try {
      const reason = await reasonToWait(stage, await workflows.runsOf(workflow));
      if (!reason) await workflows.start(workflow, branch).then(() => log.info(`Started ${workflow}.`));
      outcomes.push(reason ?? "dispatched");
    } catch (error) {
      if (!(error instanceof ContentHawkError) || error instanceof Interrupted) throw error;
      log.warn(`${workflow} has work to do, and was not started. ${error.message}`);
      outcomes.push("refused");
    }
  }
  return outcomes;
}
