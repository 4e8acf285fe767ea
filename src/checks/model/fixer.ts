import { PageError } from "../../core/errors.ts";
import { clip, oneLine } from "../../core/text.ts";
import { TooLong } from "../../model/errors.ts";
import { SearchFailed } from "../../model/search/search.ts";
import { applyEdits } from "../../site/edits.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Fix, FixRequest } from "../finding.ts";
import type { Setback } from "./ask-for-edits.ts";
import type { Brief } from "./brief.ts";
import { type Draft, draftByFixer, draftByJudge } from "./draft.ts";
import { damageDone } from "./guards/damage.ts";
import { parsed } from "./guards/nodes.ts";
import { risksOf } from "./guards/risks.ts";
import { secondLook } from "./second-look.ts";

const TRIES = 3;
const EXPLANATION_CHARACTERS = 600;

/** Edits are taken whole or not at all. Rejected ones go back to the model with the reason, and then to a person. */
export async function fixPage(request: FixRequest, brief: Brief): Promise<Fix> {
  const setbacks: Setback[] = [];
  const ready = draftByJudge(request, brief);
  let trouble = "";
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      const draft = ready && setbacks.length === 0 ? ready : await draftByFixer(request, setbacks, brief);
      const outcome = "pairs" in draft ? await verifyDraft(draft, request, brief) : draft;
      if ("kind" in outcome) return outcome;
      setbacks.push(outcome);
      trouble = `Its last edits were rejected because ${outcome.reason}.`;
    } catch (error) {
      if (!(error instanceof PageError) || error instanceof SearchFailed) throw error;
      if (error instanceof TooLong)
        return { kind: "needs_human", reason: `${error.message} Use a model with a larger context.` };
      // Nothing unusable is cached, so the next try pays only for the question that failed.
      trouble = error.message;
    }
  }
  const remedy = "Edit the page yourself, or say in a comment what it should read.";
  return { kind: "needs_human", reason: `The model did not mend the page in ${TRIES} tries. ${trouble} ${remedy}` };
}

/** Code looks first, as it costs nothing. */
export async function verifyDraft(draft: Draft, request: FixRequest, brief: Brief): Promise<Fix | Setback> {
  const { page, findings = [], comments } = request;
  const mended = parsePage(page.path, applyEdits(page.text, draft.edits));
  const reason = (await damageDone(page, mended, brief.site)) ?? (await secondLook(request, mended, brief));
  if (reason) return { reason, edits: draft.pairs };

  const said = [brief.intent, ...brief.rules.map(({ body }) => body), ...comments, ...draft.grounds].join("\n");
  const risks = risksOf(await parsed(page, brief.site), await parsed(mended, brief.site), { findings, said });
  const explanation = clip(oneLine(draft.explanation), EXPLANATION_CHARACTERS);
  return { kind: "edited", text: mended.text, explanation, complete: true, ...(risks.length > 0 && { risks }) };
}
