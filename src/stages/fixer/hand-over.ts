import { NEEDS_HUMAN_LABEL } from "../../campaign/names.ts";
import { missingLabels } from "../../campaign/propose.ts";
import { conversationOn, ownComment } from "../../campaign/trust.ts";
import { escapeText } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import type { Item } from "../../forge/forge.ts";
import type { CampaignRun } from "../run/campaign-run.ts";

/** The label goes last: it is what stops the fixer from coming back, so it must never stand without its reason. */
export async function handOver(
  { context: { forge }, record }: CampaignRun,
  issue: Item,
  reason: string,
): Promise<void> {
  const advice = "Mend the page or close the issue. For another try, say what to do and comment `/contenthawk retry`.";
  const body = ownComment("handed-over", `This needs a person. ${escapeText(clip(reason, 2_000))}\n\n${advice}`);
  const { own, maintainers } = await conversationOn(forge.tracker, issue);
  const last = own.at(-1);
  if (last?.body !== body || maintainers.some(({ id }) => id > last.id))
    await forge.tracker.comment(issue.number, body);
  await forge.tracker.update(issue.number, { addLabels: missingLabels(issue, [NEEDS_HUMAN_LABEL]) });
  record("handed-over", reason, issue);
}
