import { dispatchFromApp } from "../../api/dispatch/dispatch.ts";
import type { Workflows } from "../../api/dispatch/workflows.ts";
import { TODO_FOLDER } from "../../campaign/names.ts";
import { dueStages, next } from "../../campaign/next.ts";
import { observe } from "../../campaign/observe.ts";
import { STANDING_FOLDER } from "../../campaign/standing/names.ts";
import type { State } from "../../campaign/state.ts";
import { dashboardText } from "../../campaign/text/dashboard.ts";
import { HOME_FOLDER } from "../../config/config.ts";
import { fingerprint } from "../../core/json.ts";
import type { Api } from "../../forge/github/api.ts";
import type { Claim } from "../../forge/github/claims.ts";
import { nullOn } from "../../forge/github/refusal.ts";
import type { StageContext } from "../../stages/context.ts";
import { describeReport } from "../../stages/describe-report.ts";
import { madeProgress } from "../../stages/report.ts";
import { conclude } from "../../stages/run/each-campaign.ts";
import { snapshotDone } from "../../stages/snapshot-done.ts";
import { startStandingCampaigns } from "./standing.ts";

/** Whether one may be running or standing. It takes one request, where a whole look takes several. */
export async function hasCampaign(api: Api): Promise<boolean> {
  const listing = await api.read(`contents/${HOME_FOLDER}`).catch(nullOn(404));
  return Array.isArray(listing) && listing.some(({ path }) => path === TODO_FOLDER || path === STANDING_FOLDER);
}

/** Works out what is due, retires what is complete, and leaves the other stages to the repository's workflows. */
export async function look(context: StageContext, workflows: Workflows, claim: Claim): Promise<void> {
  const state = await keepBooks(context);
  const options = {
    workflows,
    claim,
    branch: state.base.name,
    situation: fingerprint(dashboardText(state), ...state.branches.values()),
    log: context.log,
    now: context.now(),
  };
  await dispatchFromApp({ ...options, stages: dueStages(next(state)).filter((stage) => stage !== "snapshot-done") });
  await startStandingCampaigns(context.forge, state, options);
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
