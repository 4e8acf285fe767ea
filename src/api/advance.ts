import { dueStages, next, type Step } from "../campaign/next.ts";
import { observe, observeRepository } from "../campaign/observe.ts";
import type { Marked } from "../campaign/trust.ts";
import { InputError } from "../core/errors.ts";
import type { Pull } from "../forge/forge.ts";
import type { StageContext } from "../stages/context.ts";
import { madeProgress, type StageReport } from "../stages/report.ts";
import { type LaterStage, runStage } from "./stages.ts";

export interface AdvanceOptions {
  /** One campaign's label. Every campaign if there is none. */
  readonly only?: string;
  /** Accepts a PR of ours, as a person would. Without it, campaigns go only as far as they can alone. */
  readonly merge?: (pull: Marked<Pull>) => Promise<void>;
  readonly onReport?: (report: StageReport) => void;
}

export interface Advance {
  readonly reports: readonly StageReport[];
  /** The numbers of the PRs that were merged. */
  readonly merged: readonly number[];
  readonly failures: readonly string[];
  readonly next: readonly Step[];
}

const ROUND: readonly LaterStage[] = ["judge", "fixer", "snapshot-done", "pr-creator"];

/** Runs whatever is due, round after round, until a round gets nowhere: then a person is needed, or all is done. */
export async function advance(context: StageContext, { only, merge, onReport }: AdvanceOptions = {}): Promise<Advance> {
  const [reports, merged, failures] = [[] as StageReport[], [] as number[], new Set<string>()];
  // A stage that has failed or run out of budget would only do so again.
  const spent = new Set<LaterStage>();
  const chosen = (all: readonly Step[]): Step[] => all.filter(({ label }) => !only || label === only);
  const look = async (): Promise<Step[]> => {
    const state = await observe(context, { only });
    for (const { problem } of state.broken) failures.add(problem);
    return chosen(next(state));
  };
  let steps: readonly Step[] = await look();
  const known = new Set(failures);

  for (let [moved, round] = [true, 1]; moved && !context.signal.aborted; round++) {
    const accepted = merge ? await acceptAll(context, steps, merge, failures) : [];
    merged.push(...accepted);
    moved = accepted.length > 0;
    if (moved) steps = await look();

    for (const stage of ROUND) {
      // Only the fixer can see that a page was mended by hand, so it looks once even if nothing is due.
      const wanted =
        dueStages(steps).includes(stage) ||
        (stage === "fixer" && round === 1 && steps.some(({ waits }) => waits.some(({ who }) => who === "an editor")));
      // Nobody reads a progress PR of a campaign that is merging its way to the end.
      const moot = stage === "pr-creator" && merge !== undefined && moved;
      if (!wanted || moot || spent.has(stage) || context.signal.aborted) continue;
      const report = await runStage(stage, context, { label: only });
      reports.push(report);
      onReport?.(report);
      for (const failure of report.failures) failures.add(failure);
      if (report.stopped || report.failures.some((failure) => !known.has(failure))) spent.add(stage);
      moved ||= madeProgress(report) && !context.dryRun;
      steps = chosen(report.next);
    }
  }
  return { reports, merged, failures: [...failures], next: steps };
}

/** Merges the PRs that a campaign waits for, which a progress PR seldom is. */
async function acceptAll(
  context: StageContext,
  steps: readonly Step[],
  merge: NonNullable<AdvanceOptions["merge"]>,
  failures: Set<string>,
): Promise<number[]> {
  const { openPulls } = await observeRepository(context);
  const isWanted = ({ number, marker: { kind } }: Marked<Pull>): boolean => {
    const step = steps.find(({ waits }) => waits.some(({ numbers }) => numbers.includes(number)));
    return step !== undefined && (kind !== "done" || step.due.length === 0);
  };
  const merged: number[] = [];
  for (const pull of openPulls.filter(isWanted)) {
    if (context.signal.aborted || (await context.forge.tracker.conflicts(pull))) continue;
    try {
      await merge(pull);
      merged.push(pull.number);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.add(error.message);
    }
  }
  return merged;
}
