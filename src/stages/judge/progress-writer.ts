import { type RowChange, saveProgress } from "../../campaign/save-progress.ts";
import { isPending, type Row } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import { describeSkipped } from "../../campaign/text/summary.ts";
import { count, formatNumber } from "../../core/text.ts";
import type { CampaignRun } from "../run/campaign-run.ts";
import { usageWriter } from "../usage/usage-writer.ts";
import { type Assessment, gotNoVerdict } from "./assess.ts";

/** Each push may start a deploy preview, so the pause doubles. A killed run loses about half of its verdicts at most. */
const FIRST_CHECKPOINT_MS = 120_000;

export interface ProgressWriter {
  record(assessment: Assessment, change: RowChange): Promise<void>;
  close(): Promise<void>;
  allFailed(): boolean;
}

/** Keeps the judge's results, and commits them to the progress branch from time to time. */
export function progressWriter({ context, record }: CampaignRun, opening: Campaign): ProgressWriter {
  const usage = usageWriter(context, opening.label, opening.ledger);
  const tries = context.triesAt(opening.label);
  const decided: Row[] = [];
  let pause = FIRST_CHECKPOINT_MS;
  let [campaign, unsaved, savedAt] = [opening, new Map<string, RowChange>(), context.now().getTime()];

  const save = async (isCheckpoint = false): Promise<void> => {
    // The original's snapshot must not take local issue numbers without saying that they are local.
    const fields = context.forge.kind === "local" && unsaved.size > 0 ? { tracker: "local" } : {};
    try {
      campaign = await saveProgress(context, campaign, { rows: unsaved, fields, isCheckpoint });
      [unsaved, savedAt] = [new Map(), context.now().getTime()];
    } finally {
      const pending = new Set(campaign.rows.filter(isPending).map(({ path }) => path));
      await usage.saveUsage((page) => page !== undefined && pending.has(page));
    }
  };

  function keep(assessment: Assessment, change: RowChange): void {
    const { row, kind } = assessment;
    if (change.result || change.path !== row.path) unsaved.set(row.path, change);
    if (change.result && change.result.kind !== "pending") decided.push({ ...row, ...change });
    if (kind === "judged" || change.result?.kind === "issue") tries.anyAnswered = true;
    else if (gotNoVerdict(assessment)) tries.unanswered.add(change.path ?? row.path);
  }

  return {
    async record(assessment, change) {
      // A checkpoint leaves this change out, so that the run's last commit, which CI does not skip, always has news.
      try {
        if (context.now().getTime() - savedAt < pause) return;
        await save(true);
        pause *= 2;
      } finally {
        keep(assessment, change);
      }
    },
    async close() {
      await save();
      if (decided.length === 0) return;
      const filed = formatNumber(decided.filter(({ result }) => result.kind === "issue").length);
      const left = formatNumber(campaign.rows.filter(isPending).length);
      const outcomes = `${filed} with an issue, ${describeSkipped(decided)}`;
      record("recorded", `${count(decided.length, "page")} decided: ${outcomes}; ${left} pending`);
    },
    allFailed: () => tries.unanswered.size > 0 && !tries.anyAnswered,
  };
}
