import { workflowIdOf } from "../campaign/marker.ts";
import { missingLabels } from "../campaign/propose.ts";
import { isTrusted } from "../campaign/trust.ts";
import type { Pull, Tracker } from "../forge/forge.ts";

/** The oldest open PR that has this label and exactly this workflow's id, whichever workflow that is. */
export async function guardOpenPr(tracker: Tracker, label: string, workflowId: string): Promise<Pull | null> {
  for (const pull of await tracker.pulls("open")) {
    const matches = missingLabels(pull, [label]).length === 0 && workflowIdOf(pull.body) === workflowId;
    if (matches && (await isTrusted(tracker, pull.author))) return pull;
  }
  return null;
}
