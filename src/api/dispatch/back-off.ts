// Whether a workflow should be left alone, by its recent runs.
import type { Run } from "./workflows.ts";

const MINUTE_MS = 60_000;
const FIRST_PAUSE_MS = 5 * MINUTE_MS;
/** One broken campaign fails every run, which must not hold the others back for long. */
const LONGEST_PAUSE_MS = { moving: 30 * MINUTE_MS, still: 12 * 60 * MINUTE_MS } as const;
/** GitHub cancels a job that has waited a day for a runner. A run that is listed as open for longer is stuck. */
const STUCK_AFTER_MS = 24 * 60 * MINUTE_MS;

const FAILED = new Set(["failure", "timed_out", "startup_failure"]);
const NEVER_RAN = new Set(["skipped", "action_required", "stale"]);

export function isUnderWay({ status, updated_at }: Run, now: Date): boolean {
  return status !== "completed" && !(now.getTime() - Date.parse(updated_at) > STUCK_AFTER_MS);
}

/**
 * The pause doubles with each run in a row that failed, or that began after the campaigns last moved and so got
 * nowhere. Runs are newest first. Null if there is no pause, or it is over.
 */
export function backOff(runs: readonly Run[], movedAt: number, now: Date): { runs: number; ms: number } | null {
  const ended = runs.filter(({ status, conclusion }) => status === "completed" && !NEVER_RAN.has(conclusion ?? ""));
  const gotNowhere = ({ created_at }: Run): boolean => Date.parse(created_at) >= movedAt;
  const fruitful = ended.findIndex((run) => !FAILED.has(run.conclusion ?? "") && !gotNowhere(run));
  const streak = fruitful < 0 ? ended : ended.slice(0, fruitful);
  const [last] = streak;
  if (!last) return null;

  const longest = LONGEST_PAUSE_MS[gotNowhere(last) ? "still" : "moving"];
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (streak.length - 1), longest);
  const ms = (Date.parse(last.updated_at) || now.getTime()) + pause - now.getTime();
  return ms > 0 ? { runs: streak.length, ms } : null;
}
