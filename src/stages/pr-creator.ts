import { branchOf } from "../campaign/names.ts";
import { isProgressDeclined } from "../campaign/next.ts";
import { describePull, openPullOn, withdraw } from "../campaign/propose.ts";
import { currentText, hasUnmergedProgress, saveProgress } from "../campaign/save-progress.ts";
import { progressText, progressTitle } from "../campaign/text/summary.ts";
import { fingerprint } from "../core/json.ts";
import type { StageContext, StageInput } from "./context.ts";
import type { StageReport } from "./report.ts";
import { type CampaignRun, recordProposal } from "./run/campaign-run.ts";
import { eachCampaign } from "./run/each-campaign.ts";

/** Repairs the rows from our issues, and keeps each campaign's one progress PR true. It calls no model. */
export function prCreator(context: StageContext, input: StageInput = {}): Promise<StageReport> {
  return eachCampaign(context, "pr-creator", input, reportProgress);
}

async function reportProgress({ context, campaign: seen, record }: CampaignRun): Promise<void> {
  const { tracker } = context.forge;
  const { repository, label } = seen;
  const branch = branchOf("judge", label);
  const open = openPullOn(repository, branch);

  if (openPullOn(repository, branchOf("DONE", label))) return record("idle", "the closing PR carries its rows");
  if (!hasUnmergedProgress(seen)) {
    if (!open) return record("idle", "the default branch has all its progress");
    await withdraw(tracker, open, "the default branch has all this progress.");
    return record("closed", "the default branch has all its progress", open);
  }

  const campaign = await saveProgress(context, seen);
  const text = currentText(campaign);
  if (campaign.progress.tip !== seen.progress.tip) record("recorded", "the progress branch was brought up to date");
  if (!open && isProgressDeclined(campaign))
    return record("idle", "a person closed the progress PR, and no row has changed since");

  const marker = { kind: "progress", label, digest: fingerprint(text) } as const;
  recordProposal(
    record,
    await describePull(tracker, open, {
      branch,
      marker,
      title: progressTitle(campaign),
      text: progressText(campaign),
      labels: [label],
    }),
  );
}
