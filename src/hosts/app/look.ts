import { dispatchDue } from "../../api/dispatch/dispatch.ts";
import { labelInPath, type Stage, TODO_FOLDER } from "../../campaign/names.ts";
import { dueStages, next } from "../../campaign/next.ts";
import { observe } from "../../campaign/observe.ts";
import type { State } from "../../campaign/state.ts";
import { dashboardText } from "../../campaign/text/dashboard.ts";
import { fingerprint } from "../../core/json.ts";
import type { Api } from "../../forge/github/api.ts";
import { nullOn } from "../../forge/github/refusal.ts";
import type { StageContext } from "../../stages/context.ts";
import { describeReport } from "../../stages/describe-report.ts";
import { madeProgress } from "../../stages/report.ts";
import { conclude } from "../../stages/run/each-campaign.ts";
import { snapshotDone } from "../../stages/snapshot-done.ts";

/** GitHub lists a run some time after its dispatch. Until then, only we know of it. */
const UNLISTED_FOR_MS = 120_000;

/** What a look saw, and the stages that were dispatched for it. */
export interface LastDispatch {
  readonly digest: string;
  readonly dispatchedAt: Partial<Record<Stage, number>>;
}

/** In one request, where a whole look takes several. */
export async function hasCampaign(api: Api): Promise<boolean> {
  const listing = await api.read<{ name: string }[] | object>(`contents/${TODO_FOLDER}`).catch(nullOn(404));
  return Array.isArray(listing) && listing.some(({ name }) => labelInPath(name) !== null);
}

/** Works out what is due, retires what is complete, and leaves the other stages to the repository's workflows. */
export async function look(context: StageContext, api: Api, last: LastDispatch | undefined): Promise<LastDispatch> {
  const state = await keepBooks(context);
  const due = dueStages(next(state));
  const digest = fingerprint(dashboardText(state));
  const dispatchedAt = last?.digest === digest ? { ...last.dispatchedAt } : {};
  const now = context.now().getTime();

  const stages = due.filter((stage) => stage !== "snapshot-done" && now - (dispatchedAt[stage] ?? 0) > UNLISTED_FOR_MS);
  for (const { stage, outcome } of await dispatchDue({ api, branch: state.base.name, stages, log: context.log })) {
    if (outcome === "dispatched") dispatchedAt[stage] = now;
  }
  return { digest, dispatchedAt };
}

/** Runs snapshot-done if it is due, and brings the dashboard up to date. Resolves to the state that this leaves. */
async function keepBooks(context: StageContext): Promise<State> {
  const state = await observe(context);
  if (!dueStages(next(state)).includes("snapshot-done")) {
    for (const { problem } of state.broken) context.log.warn(problem);
    await conclude(context, state);
    return state;
  }
  const report = await snapshotDone(context);
  for (const line of madeProgress(report) ? describeReport(report) : []) context.log.info(line);
  for (const failure of report.failures) context.log.warn(failure);
  return madeProgress(report) ? observe(context) : state;
}
