import type { Stage } from "../../campaign/names.ts";
import { madeProgress, type StageReport } from "../../stages/report.ts";

/** The way that work flows. If a later stage restarted an earlier one, a budget for each run would bound nothing. */
const DOWNSTREAM: readonly Stage[] = ["judge", "fixer", "pr-creator", "snapshot-done"];

export interface Circumstances {
  readonly ranOutOfTime: boolean;
  /** It served one campaign, and may have taken the place in the queue of a run that would have served all. */
  readonly wasNamed: boolean;
}

/** The stages that a run may start, if they are due. Every lap of a chain needs progress, so every chain ends. */
export function mayStart(report: StageReport, { ranOutOfTime, wasNamed }: Circumstances): Stage[] {
  const { stage, failures, stopped, deeds } = report;
  if (stage === "detective" || stage === "steer") return [];
  const gotSomewhere = madeProgress(report) || wasNamed;
  // One campaign's failure holds no other back, but a stage that failed or spent its budget is not run again at once.
  const own = gotSomewhere && failures.length === 0 && (!stopped || ranOutOfTime) ? [stage] : [];
  const all = [...own, ...DOWNSTREAM.filter((other) => other !== stage)];

  // People's events wake snapshot-done, and what they did is the progress.
  if (stage === "snapshot-done") return stopped && !ranOutOfTime ? [] : all;
  // Even a run that decided no page may have recorded a failed attempt, or where a page has moved.
  if (!gotSomewhere) return stage === "pr-creator" ? [] : ["pr-creator"];
  // No event tells the judge of the room that we make by closing an issue.
  if (deeds.some(({ action }) => action === "closed")) return all;
  return [...own, ...DOWNSTREAM.slice(DOWNSTREAM.indexOf(stage) + 1)];
}
