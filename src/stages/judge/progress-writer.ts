import { type RowChange, saveProgress } from "../../campaign/save-progress.ts";
import { isPending } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import { count, formatNumber } from "../../core/text.ts";
import type { CampaignRun } from "../run/campaign-run.ts";
import { usageWriter } from "../usage/usage-writer.ts";
import type { Assessment } from "./assess.ts";

/** A killed run loses at most this much paid work. More often would spend GitHub's hourly writes on bookkeeping. */
const CHECKPOINT_MS = 120_000;

export interface ProgressWriter {
  record(assessment: Assessment, change: RowChange): Promise<void>;
  close(): Promise<void>;
  allFailed(): boolean;
}

/** Keeps the judge's results, and commits them to the progress branch from time to time. */
export function progressWriter({ context, record }: CampaignRun, opening: Campaign): ProgressWriter {
  const usage = usageWriter(context, opening.label, opening.ledger);
  const tries = context.triesAt(opening.label);
  const totals = { skipped: 0, issue: 0 };
  let [campaign, unsaved, savedAt] = [opening, new Map<string, RowChange>(), context.now().getTime()];

  const save = async (): Promise<void> => {
    // The original's snapshot must not take local issue numbers without saying that they are local.
    const fields = context.forge.kind === "local" && unsaved.size > 0 ? { tracker: "local" } : {};
    try {
      campaign = await saveProgress(context, campaign, { rows: unsaved, fields });
      [unsaved, savedAt] = [new Map(), context.now().getTime()];
    } finally {
      const pending = new Set(campaign.rows.filter(isPending).map(({ path }) => path));
      await usage.saveUsage((page) => page !== undefined && pending.has(page));
    }
  };

  return {
    async record({ row, kind }, change) {
      if (change.result || change.path !== row.path) unsaved.set(row.path, change);
      if (change.result && change.result.kind !== "pending") totals[change.result.kind]++;
      if (kind === "judged" || change.result?.kind === "issue") tries.anyAnswered = true;
      else if (kind !== "unjudgeable") tries.unanswered.add(change.path ?? row.path);
      if (context.now().getTime() - savedAt >= CHECKPOINT_MS) await save();
    },
    async close() {
      await save();
      const { skipped, issue } = totals;
      const left = formatNumber(campaign.rows.filter(isPending).length);
      if (skipped + issue > 0)
        record(
          "recorded",
          `${count(skipped + issue, "page")} decided: ${formatNumber(issue)} with an issue, ${formatNumber(skipped)} skipped; ${left} pending`,
        );
    },
    allFailed: () => tries.unanswered.size > 0 && !tries.anyAnswered,
  };
}
