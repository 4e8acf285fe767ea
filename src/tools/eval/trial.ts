import { diffWordsWithSpace } from "diff";
import type { Finding, FixRequest, Verdict } from "../../checks/finding.ts";
import type { Brief } from "../../checks/model/brief.ts";
import { fixPage } from "../../checks/model/fixer.ts";
import { judgePage } from "../../checks/model/judge.ts";
import { quoteFinder } from "../../checks/model/locate.ts";
import { overlaps, withParts } from "../../checks/model/parts.ts";
import { placeEdits } from "../../checks/model/place-edits.ts";
import { FIX, type FixAnswer } from "../../checks/model/schemas.ts";
import { reportOf } from "../../checks/report-of.ts";
import { PageError } from "../../core/errors.ts";
import type { Model } from "../../model/model.ts";
import { requireModel } from "../../model/models.ts";
import { lineAt } from "../../site/edits.ts";
import type { Case } from "./cases.ts";
import { type HarmTrial, tryHarm } from "./harm.ts";

/** What a model made of one case. */
export interface Trial {
  readonly path: string;
  readonly expected: Verdict["kind"];
  readonly verdict: Verdict["kind"] | "unusable";
  readonly summary: string;
  readonly findings: number;
  readonly rightFindings: number;
  readonly faults: number;
  readonly foundFaults: number;
  readonly fix: FixTrial | null;
  readonly harms: readonly HarmTrial[];
}

export interface FixTrial {
  /** "overreached" passed every check, yet changed a passage that the case says to keep. */
  readonly outcome: "mended" | "overreached" | "needs_human";
  readonly edits: number;
  readonly editsThatApply: number;
  readonly bytesChanged: number;
}

export async function tryCase(known: Case, brief: Brief, fixes: boolean): Promise<Trial> {
  const { kind, summary, findings } = await judgePage(known.page, brief).catch((error: unknown) => {
    if (!(error instanceof PageError)) throw error;
    return { kind: "unusable" as const, summary: error.message, findings: [] };
  });
  const find = quoteFinder(known.page.text);
  const shows = ({ quote }: Finding, { quotes }: Case["faults"][number]): boolean =>
    find(quote).some((said) => quotes.flatMap(find).some((meant) => overlaps(said, meant)));
  const harms: HarmTrial[] = [];
  for (const harm of fixes ? known.harms : []) harms.push(await tryHarm(harm, requestOf(known), brief));
  return {
    path: known.page.path,
    expected: known.verdict,
    verdict: kind,
    summary,
    findings: findings.length,
    rightFindings: findings.filter((finding) => known.faults.some((fault) => shows(finding, fault))).length,
    faults: known.faults.length,
    foundFaults: known.faults.filter((fault) => findings.some((finding) => shows(finding, fault))).length,
    fix: fixes && known.faults.length > 0 ? await tryFix(known, brief) : null,
    harms,
  };
}

/** The report is the labelled one, so that a fault which the judge missed still tests the fixer. */
function requestOf({ page, faults }: Case): FixRequest {
  const find = quoteFinder(page.text);
  const findings = faults.map(({ quotes: [quote = ""], problem }): Finding => {
    const line = lineAt(page.text, find(quote)[0]?.start ?? 0);
    return { path: page.path, line, quote, problem, suggestion: "", severity: "warning", sources: [] };
  });
  return { page, findings, report: reportOf(findings), comments: [] };
}

async function tryFix(known: Case, brief: Brief): Promise<FixTrial> {
  const { page, keep } = known;
  const offered: FixAnswer["edits"] = [];
  const models = { ...brief.models, fixer: watched(requireModel(brief.models.fixer), offered) };
  const fix = await fixPage(requestOf(known), { ...brief, models });
  const applying = await withParts(page, async ([part]) =>
    offered.filter((edit) => part && Array.isArray(placeEdits(part, [edit]))),
  );
  const edits = { edits: offered.length, editsThatApply: applying.length };
  if (fix.kind === "needs_human") return { outcome: "needs_human", ...edits, bytesChanged: 0 };
  const find = quoteFinder(fix.text);
  const outcome = keep.every((passage) => find(passage).length > 0) ? "mended" : "overreached";
  return { outcome, ...edits, bytesChanged: bytesChanged(page.text, fix.text) };
}

function watched(fixer: Model, offered: FixAnswer["edits"]): Model {
  return {
    name: fixer.name,
    async ask(question) {
      const answer = await fixer.ask(question);
      offered.push(...FIX.parse(answer).edits);
      return answer;
    },
  };
}

/** Of the words removed and added. */
function bytesChanged(before: string, after: string): number {
  return diffWordsWithSpace(before, after)
    .filter(({ added, removed }) => added || removed)
    .reduce((sum, { value }) => sum + Buffer.byteLength(value), 0);
}
