import { ContentHawkError, PageError, PassingError, UnreadablePage } from "../../base/errors.ts";
import { attemptsOf, type Row } from "../../campaign/snapshot/row.ts";
import type { Page } from "../../content/page.ts";
import type { Verdict } from "../../findings/finding.ts";
import type { Context } from "../context.ts";
import type { Desk } from "../support/desk.ts";
import { inOrder } from "../support/in-order.ts";
import { stopOf } from "../support/run.ts";

/** After this many runs without a verdict, an issue asks a person to look. */
export const MOST_ATTEMPTS = 3;

/** So many failures in a row are not the pages' fault, and paying for the rest would only repeat them. */
const MOST_FAILURES_IN_A_ROW = 24;

export type Assessment = { readonly row: Row } & (
  | { readonly kind: "judged"; readonly page: Page; readonly verdict: Verdict }
  /** `failed` counts against the page, and `postponed` against nothing. */
  | { readonly kind: "failed" | "postponed"; readonly page: Page; readonly reason: string }
  | { readonly kind: "unjudgeable"; readonly reason: string }
);

export function needsIssue(assessment: Assessment): boolean {
  if (assessment.kind === "judged") return assessment.verdict.kind === "needs_action";
  return assessment.kind === "failed" && attemptsOf(assessment.row) + 1 >= MOST_ATTEMPTS;
}

/**
 * Judges pages side by side until `room` of them need an issue, and yields them in row order.
 * An error that ends the run is thrown only after every answer already paid for has been yielded.
 */
export async function* assessInOrder(
  context: Context,
  desk: Desk,
  rows: readonly Row[],
  room: number,
): AsyncGenerator<Assessment> {
  let [wanted, assessed, failuresInARow] = [0, 0, 0];
  let ending: ContentHawkError | null = null;

  const work = async (row: Row): Promise<Assessment | null> => {
    try {
      const assessment = await assess(desk, row);
      if (needsIssue(assessment)) wanted++;
      if (assessment.kind === "judged") failuresInARow = 0;
      else if (assessment.kind !== "unjudgeable" && ++failuresInARow === MOST_FAILURES_IN_A_ROW) {
        ending ??= new PassingError(`${failuresInARow} pages in a row got no verdict. The last: ${assessment.reason}`);
      }
      context.log.progress("Judging", ++assessed, rows.length);
      return assessment;
    } catch (error) {
      if (!(error instanceof ContentHawkError)) throw error;
      ending ??= error;
      return null;
    }
  };
  const goOn = (): boolean => {
    ending ??= stopOf(context);
    return !ending && wanted < room;
  };

  const lanes = desk.auditor.usesModel ? desk.site.config.concurrency : 1;
  for await (const assessment of inOrder(rows, lanes, work, goOn)) if (assessment) yield assessment;
  if (ending) throw ending;
}

async function assess({ site, auditor, locate }: Desk, row: Row): Promise<Assessment> {
  let page: Page | undefined;
  try {
    const path = await locate(row.path);
    if (!path) return { row, kind: "unjudgeable", reason: "the page is gone" };
    page = site.page(path);
    return { row, kind: "judged", page, verdict: await auditor.judge(page) };
  } catch (error) {
    if (error instanceof UnreadablePage) return { row, kind: "unjudgeable", reason: `not read: ${error.reason}` };
    if (page && error instanceof PageError) return { row, kind: "failed", page, reason: error.message };
    if (page && error instanceof PassingError) return { row, kind: "postponed", page, reason: error.message };
    throw error;
  }
}
