import { headroom } from "../../campaign/next.ts";
import { attemptsOf, type Row } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import type { Verdict } from "../../checks/finding.ts";
import { PageError, PassingError, UnreadablePage } from "../../core/errors.ts";
import type { Page } from "../../site/page.ts";
import type { AuditContext } from "../audit/audit-context.ts";
import { pageLoop } from "../audit/map-pages.ts";
import type { StageContext } from "../context.ts";

/** After this many runs without a verdict, an issue asks a person to look. */
export const MAX_ATTEMPTS = 3;

/** So many failures in a row are not the pages' fault, and paying for the rest would only repeat them. */
const MAX_FAILURES_IN_A_ROW = 24;

export type Assessment = { readonly row: Row } & (
  | { readonly kind: "judged"; readonly page: Page; readonly verdict: Verdict }
  /** `failed` counts against the page, and `postponed` against nothing. */
  | { readonly kind: "failed" | "postponed"; readonly page: Page; readonly reason: string }
  | { readonly kind: "unjudgeable"; readonly reason: string }
  /** It has none of the campaign's required words. */
  | { readonly kind: "unrelated"; readonly page: Page }
);

export function gotNoVerdict(
  assessment: Assessment,
): assessment is Extract<Assessment, { kind: "failed" | "postponed" }> {
  return assessment.kind === "failed" || assessment.kind === "postponed";
}

export function needsIssue(assessment: Assessment): boolean {
  if (assessment.kind === "judged") return assessment.verdict.kind === "needs_action";
  return assessment.kind === "failed" && attemptsOf(assessment.row) + 1 >= MAX_ATTEMPTS;
}

/**
 * Judges pages side by side until the campaign has no room for another issue, and yields them in row order.
 * An error that ends the run is thrown only after every answer already paid for has been yielded.
 */
export async function* assessInOrder(
  context: StageContext,
  campaign: Campaign,
  auditContext: AuditContext,
  rows: readonly Row[],
): AsyncGenerator<Assessment> {
  const room = headroom(campaign);
  const mayBeAffected = await wordFilterOf(campaign, auditContext);
  let [wanted, assessed, failuresInARow] = [0, 0, 0];
  const loop = pageLoop(context, auditContext.auditor.traits.concurrent ? auditContext.site.config.concurrency : 1);

  const work = async (row: Row): Promise<Assessment> => {
    const assessment = await assess(auditContext, row, mayBeAffected).catch((error: unknown) => {
      // The rows were read at a commit that is out of date, so none of the others can be trusted.
      if (error instanceof PassingError) loop.ending ??= error;
      throw error;
    });
    if (needsIssue(assessment)) wanted++;
    if (assessment.kind === "judged") failuresInARow = 0;
    else if (gotNoVerdict(assessment) && ++failuresInARow === MAX_FAILURES_IN_A_ROW) {
      loop.ending ??= new PassingError(
        `${failuresInARow} pages in a row got no verdict. The last: ${assessment.reason}`,
      );
    }
    context.log.progress("Judging", ++assessed, rows.length);
    return assessment;
  };

  yield* loop.mapPages(rows, work, () => wanted < room);
  if (loop.ending) throw loop.ending;
}

async function wordFilterOf({ fields, working }: Campaign, { site }: AuditContext): Promise<(path: string) => boolean> {
  if (working.task.kind !== "model" || !fields.words) return () => true;
  return (await import("../../checks/model/required-words.ts")).wordFilter(site, fields.intent ?? "", fields.words);
}

async function assess(
  { site, auditor, locate }: AuditContext,
  row: Row,
  mayBeAffected: (path: string) => boolean,
): Promise<Assessment> {
  let page: Page | undefined;
  try {
    const path = await locate(row.path);
    if (!path) return { row, kind: "unjudgeable", reason: "the page is gone" };
    page = site.page(path);
    if (!mayBeAffected(path)) return { row, kind: "unrelated", page };
    return { row, kind: "judged", page, verdict: await auditor.judge(page) };
  } catch (error) {
    if (error instanceof UnreadablePage) return { row, kind: "unjudgeable", reason: `not read: ${error.reason}` };
    if (page && error instanceof PageError) return { row, kind: "failed", page, reason: error.message };
    if (page && error instanceof PassingError) return { row, kind: "postponed", page, reason: error.message };
    throw error;
  }
}
