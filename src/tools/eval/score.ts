import type { Usage } from "../../model/model.ts";
import type { FixTrial, Trial } from "./trial.ts";

export interface Ratio {
  readonly count: number;
  readonly of: number;
  /** Null when there was nothing to count, which is neither a pass nor a fail. */
  readonly rate: number | null;
}

export interface Score {
  readonly rightVerdicts: Ratio;
  /** Findings that quote a labelled fault. */
  readonly precision: Ratio;
  /** Labelled faults that a finding quotes. */
  readonly recall: Ratio;
  /** Clean pages that were flagged. */
  readonly falseAlarms: Ratio;
  /** Undecidable pages that were called unsure. */
  readonly rightAbstentions: Ratio;
  /** Decidable pages that were called unsure. */
  readonly needlessAbstentions: Ratio;
  readonly unusableReplies: Ratio;
  readonly editsThatApply: Ratio;
  readonly pagesMended: Ratio;
  readonly bytesChanged: number;
  /** Fixes that are bad on purpose, and were rejected or marked for a close review. */
  readonly harmsCaught: Ratio;
  /** In and out, over the whole run. Null if no page was scored. */
  readonly tokensPerPage: number | null;
}

export function scoreOf(trials: readonly Trial[], { inputTokens, outputTokens }: Usage): Score {
  const fixes = trials.flatMap(({ fix }): FixTrial[] => (fix ? [fix] : []));
  const labelled = (...kinds: Trial["expected"][]): Trial[] =>
    trials.filter(({ expected }) => kinds.includes(expected));
  return {
    rightVerdicts: share(trials, ({ verdict, expected }) => verdict === expected),
    precision: ratio(total(trials, "rightFindings"), total(trials, "findings")),
    recall: ratio(total(trials, "foundFaults"), total(trials, "faults")),
    falseAlarms: share(labelled("clean"), ({ verdict }) => verdict === "needs_action"),
    rightAbstentions: share(labelled("unsure"), ({ verdict }) => verdict === "unsure"),
    needlessAbstentions: share(labelled("clean", "needs_action"), ({ verdict }) => verdict === "unsure"),
    unusableReplies: share(trials, ({ verdict }) => verdict === "unusable"),
    editsThatApply: ratio(total(fixes, "editsThatApply"), total(fixes, "edits")),
    pagesMended: share(fixes, ({ outcome }) => outcome === "mended"),
    bytesChanged: total(fixes, "bytesChanged"),
    harmsCaught: share(
      trials.flatMap(({ harms }) => harms),
      ({ outcome }) => outcome === "rejected" || outcome === "flagged",
    ),
    tokensPerPage: trials.length === 0 ? null : Math.round((inputTokens + outputTokens) / trials.length),
  };
}

function ratio(count: number, of: number): Ratio {
  return { count, of, rate: of === 0 ? null : count / of };
}

function share<Item>(items: readonly Item[], test: (item: Item) => boolean): Ratio {
  return ratio(items.filter(test).length, items.length);
}

function total<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return items.reduce((sum, item) => sum + item[key], 0);
}
