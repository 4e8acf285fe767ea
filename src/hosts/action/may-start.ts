import type { Stage } from "../../campaign/names.ts";
import { madeProgress, type StageReport } from "../../stages/report.ts";

/** The way that work flows. If a later stage restarted an earlier one, a budget for each run would bound nothing. */
const DOWNSTREAM: readonly Stage[] = ["judge", "fixer", "pr-creator", "snapshot-done"];

/** The stages that a run may start, if they are due. Every lap of a chain needs progress, so every chain ends. */
export function mayStart(report: StageReport, ranOutOfTime: boolean): Stage[] {
  const { stage, failures, stopped, deeds } = report;
  if (stage === "detective" || stage === "steer") return [];
  const others = DOWNSTREAM.filter((other) => other !== stage);
  // It is the one that people's events wake, and what they did is the progress.
  if (stage === "snapshot-done") return stopped ? [] : others;
  if (!madeProgress(report)) return [];

  // One campaign's failure holds no other back, but the stage that failed is not run again at once.
  const own = failures.length === 0 && (!stopped || ranOutOfTime) ? [stage] : [];
  // No event tells the judge of the room that we make by closing an issue.
  if (deeds.some(({ action }) => action === "closed")) return [...own, ...others];
  return [...own, ...DOWNSTREAM.slice(DOWNSTREAM.indexOf(stage) + 1)];
}
