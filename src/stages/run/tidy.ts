import { dateWithdrawal, isUndatedWithdrawal, missingLabels, withdraw } from "../../campaign/propose.ts";
import { conversationOn, ownComment } from "../../campaign/trust.ts";
import type { CloseReason, Item, ItemChange, Tracker } from "../../forge/forge.ts";
import type { CampaignRun } from "./campaign-run.ts";

/** Mends what a killed run, two runs at once or an edit of the snapshot left behind. Every stage starts with it. */
export async function tidy({ context: { forge }, campaign, record }: CampaignRun): Promise<void> {
  for (const pull of campaign.pulls.filter(({ state }) => state === "open")) {
    const addLabels = missingLabels(pull, [campaign.label]);
    if (addLabels.length === 0) continue;
    await forge.tracker.update(pull.number, { addLabels });
    record("updated", "it lacked the campaign's label", pull);
  }
  for (const pull of campaign.pulls.filter(isUndatedWithdrawal)) await dateWithdrawal(forge.tracker, pull);

  for (const { issue, duplicateOf } of campaign.strays) {
    const why = duplicateOf
      ? `Duplicate of #${duplicateOf}`
      : "the snapshot no longer has this issue in its page's row.";
    if (duplicateOf) await closeWithComment(forge.tracker, issue, "duplicate", why);
    else await withdraw(forge.tracker, issue, why);
    record("closed", why, issue);
  }
}

/** The comment goes first, as nothing comes back to a closed issue. A run that was killed in between is not echoed. */
export async function closeWithComment(
  tracker: Tracker,
  issue: Item,
  reason: CloseReason,
  why: string,
  also: ItemChange = {},
): Promise<void> {
  const body = ownComment("closed", why);
  const { own } = await conversationOn(tracker, issue);
  if (own.at(-1)?.body !== body) await tracker.comment(issue.number, body);
  await tracker.update(issue.number, { ...also, close: reason });
}
