import { fingerprint } from "../base/json.ts";
import { branchOf } from "../campaign/names.ts";
import { isProgressDeclined } from "../campaign/next.ts";
import { describePull, openPullOn, withdraw } from "../campaign/propose.ts";
import { currentText, hasUnmergedProgress, saveProgress } from "../campaign/save-progress.ts";
import { progressText, progressTitle } from "../campaign/text/summary.ts";
import type { Context, StageInput } from "./context.ts";
import type { Report } from "./report.ts";
import { eachCampaign, type Turn, tellProposal } from "./support/run.ts";

/** Repairs the rows from our issues, and keeps each campaign's one progress PR true. It calls no model. */
export function prCreator(context: Context, input: StageInput = {}): Promise<Report> {
  return eachCampaign(context, "pr-creator", input, reportProgress);
}

async function reportProgress({ context, campaign: seen, tell }: Turn): Promise<void> {
  const { tracker } = context.forge;
  const { repository, label } = seen;
  const branch = branchOf("judge", label);
  const open = openPullOn(repository, branch);

  if (openPullOn(repository, branchOf("DONE", label))) return tell("idle", "the closing PR carries its rows");
  if (!hasUnmergedProgress(seen)) {
    if (!open) return tell("idle", "the default branch has all its progress");
    await withdraw(tracker, open, "the default branch has all this progress.");
    return tell("closed", "the default branch has all its progress", open);
  }

  const campaign = await saveProgress(context, seen);
  const text = currentText(campaign);
  if (campaign.progress.tip !== seen.progress.tip) tell("recorded", "the progress branch was brought up to date");
  if (!open && isProgressDeclined(campaign, text))
    return tell("idle", "a person closed the progress PR, and no row has changed since");

  const marker = { kind: "progress", label, digest: fingerprint(text) } as const;
  tellProposal(
    tell,
    await describePull(tracker, open, {
      branch,
      marker,
      title: progressTitle(campaign),
      text: progressText(campaign),
      labels: [label],
    }),
  );
}
