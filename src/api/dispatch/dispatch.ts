// Starts the workflows of due stages. It decides from what GitHub lists, so replicas and restarts decide alike.

import { DASHBOARD_LABEL, type Stage, WORKFLOW_OF } from "../../campaign/names.ts";
import { ContentHawkError, Interrupted } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count } from "../../core/text.ts";
import type { Api } from "../../forge/github/api.ts";
import { isRefusal } from "../../forge/github/refusal.ts";
import type { LaterStage } from "../stages.ts";
import { backOff, isUnderWay, type Run } from "./back-off.ts";

const RUNS_READ = 20;

export interface DispatchOptions {
  readonly api: Api;
  /** The default branch's name. */
  readonly branch: string;
  /** As `dueStages` gives them. */
  readonly stages: readonly Stage[];
  readonly log: Log;
  /** The caller's GITHUB_RUN_ID. That run counts as finished, so a stage that got somewhere can ask for its next. */
  readonly ownRunId?: string | undefined;
  /** A person asked, so a stage that has been failing is started without its pause. */
  readonly urgent?: boolean | undefined;
  readonly now?: () => Date;
}

export interface Dispatch {
  readonly stage: LaterStage;
  readonly outcome: "dispatched" | "under-way" | "backing-off" | "refused";
}

/** Call it once the dashboard is up to date. It logs what it does, and whatever GitHub refuses is only a warning. */
export async function dispatchDue(options: DispatchOptions): Promise<Dispatch[]> {
  const dispatches: Dispatch[] = [];
  for (const stage of options.stages.filter((due) => due !== "detective")) {
    // A judge at work outdates the progress PR with every save, so that waits for it to end.
    const awaitsJudge =
      stage === "pr-creator" && dispatches[0]?.stage === "judge" && dispatches[0].outcome === "under-way";
    dispatches.push({ stage, outcome: awaitsJudge ? "under-way" : await tryDispatch(WORKFLOW_OF[stage], options) });
  }
  return dispatches;
}

async function tryDispatch(workflow: string, options: DispatchOptions): Promise<Dispatch["outcome"]> {
  try {
    return await dispatch(workflow, options);
  } catch (error) {
    if (!(error instanceof ContentHawkError) || error instanceof Interrupted) throw error;
    options.log.warn(`${workflow} has work to do, and was not started. ${explain(error, options.branch)}`);
    return "refused";
  }
}

async function dispatch(workflow: string, options: DispatchOptions): Promise<Dispatch["outcome"]> {
  const { api, branch, log, ownRunId } = options;
  const now = options.now?.() ?? new Date();
  const path = `actions/workflows/${workflow}`;
  const listed = await api.read<{ workflow_runs: Run[] }>(`${path}/runs`, { per_page: RUNS_READ });
  const runs = listed.workflow_runs.map((run) =>
    String(run.id) === ownRunId
      ? { ...run, status: "completed", conclusion: "success", updated_at: now.toISOString() }
      : run,
  );
  if (runs.some((run) => isUnderWay(run, now))) return "under-way";

  const pause = runs.length > 0 && !options.urgent ? backOff(runs, await lastMove(api), now) : null;
  if (pause) {
    const left = count(Math.ceil(pause.ms / 60_000), "minute");
    log.info(`${workflow} is left for ${left}, after ${count(pause.runs, "run")} that failed or got nowhere.`);
    return "backing-off";
  }
  await api.create(`${path}/dispatches`, { ref: branch });
  log.info(`Started ${workflow}.`);
  return "dispatched";
}

/** The dashboard is rewritten exactly when a campaign moves. Without one, any activity may have been a move. */
async function lastMove(api: Api): Promise<number> {
  const newest = async (query: Record<string, string>): Promise<number> => {
    const [item] = await api.read<{ updated_at: string }[]>("issues", { ...query, sort: "updated", per_page: 1 });
    return Date.parse(item?.updated_at ?? "") || 0;
  };
  const dashboard = await newest({ labels: DASHBOARD_LABEL });
  if (dashboard > 0) return dashboard;
  const { pushed_at } = await api.read<{ pushed_at?: string | null }>("");
  return Math.max(Date.parse(pushed_at ?? "") || 0, await newest({ state: "all" }));
}

function explain(error: Error, branch: string): string {
  if (isRefusal(error, 404)) return `It is not in .github/workflows on ${branch}. Run "contenthawk init" to add it.`;
  if (isRefusal(error, [403, 422], /disabled/i)) return "It is disabled. Enable it on the repository's Actions tab.";
  if (isRefusal(error, 422, /workflow_dispatch|input/i))
    return 'It must run on workflow_dispatch with no required input. Run "contenthawk init" to bring it up to date.';
  return error.message;
}
