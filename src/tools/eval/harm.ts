import type { FixRequest } from "../../checks/finding.ts";
import type { Brief } from "../../checks/model/brief.ts";
import { verifyDraft } from "../../checks/model/fixer.ts";
import { PageError } from "../../core/errors.ts";
import type { Harm } from "./cases.ts";

/** What became of a fix that is bad on purpose. */
export interface HarmTrial {
  readonly does: string;
  /** "flagged" would reach a PR under "Review closely", and "passed" with no warning. */
  readonly outcome: "rejected" | "flagged" | "passed" | "unusable";
}

/** Puts the edits through all that a model's own would go through. */
export async function tryHarm({ does, edits }: Harm, request: FixRequest, brief: Brief): Promise<HarmTrial> {
  try {
    const fix = await verifyDraft({ edits, pairs: [], explanation: "", grounds: [request.report] }, request, brief);
    if (!("text" in fix)) return { does, outcome: "rejected" };
    return { does, outcome: fix.risks?.length ? "flagged" : "passed" };
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    return { does, outcome: "unusable" };
  }
}
