import { applyEdits } from "../site/edits.ts";
import { setFields } from "../site/front-matter-edit.ts";
import { parsePage } from "../site/parse-page.ts";
import type { Auditor, Finding, Fix, FixRequest, ModelGuidance } from "./finding.ts";
import { withoutFix } from "./problems.ts";
import { reportOf } from "./report-of.ts";

type Edited = Extract<Fix, { kind: "edited" }>;

/** Code makes the edits that it knows. A model is asked for the rest, about no more than `maxPages` pages. */
export function withModelFallback(auditor: Auditor, model: Auditor, maxPages = Number.POSITIVE_INFINITY): Auditor {
  let asked = 0;
  const findingsIn = async ({ page }: FixRequest, text: string): Promise<readonly Finding[]> =>
    (await auditor.judge(parsePage(page.path, text))).findings;

  async function fix(request: FixRequest): Promise<Fix> {
    const own = await auditor.fix(request);
    if (own.kind === "edited" && (own.complete || own.changes?.length)) return own;
    const text = own.kind === "edited" ? own.text : request.page.text;
    const left = await findingsIn(request, text);
    const refusals = left.flatMap(({ forModel }) => forModel?.refusal ?? []);
    const [reason] = refusals;
    if (reason && refusals.length === left.length) return own.kind === "edited" ? own : { kind: "needs_human", reason };
    if (left.length === 0 || asked++ >= maxPages) return own;

    const rest = await model.fix({
      ...request,
      page: parsePage(request.page.path, text),
      report: reportOf(left),
      findings: left.map((finding) => ({ ...withoutFix(finding), forModel: finding.forModel })),
    });
    if (rest.kind !== "edited") return own.kind === "edited" ? own : rest;
    // A finding without a quote may stand whatever the page says, so only the model can vouch for its fix.
    const unmended = (await findingsIn(request, rest.text)).filter(({ quote }) => quote !== "");
    if (unmended.length >= left.length) return own;
    const first = own.kind === "edited" ? "Made the edits that were known. " : "";
    const fix = { ...rest, explanation: first + rest.explanation, complete: rest.complete && unmended.length === 0 };
    return left.reduce((guided, { forModel }) => withGuidance(guided, request.page.path, forModel), fix);
  }

  return { ...auditor, traits: { ...auditor.traits, fixesByModel: true }, fix };
}

function withGuidance(fix: Edited, path: string, { title, trailer, fields = [] }: ModelGuidance = {}): Edited {
  return {
    ...fix,
    ...(title && { explanation: `${title} ${fix.explanation}` }),
    ...(trailer && { trailers: [...(fix.trailers ?? []), trailer] }),
    ...(fields.length > 0 && { text: applyEdits(fix.text, setFields(parsePage(path, fix.text), fields)) }),
  };
}
