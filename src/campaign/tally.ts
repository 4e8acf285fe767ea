import { formatNumber } from "../core/text.ts";
import { isUnsure } from "./snapshot/row.ts";
import { type Campaign, isOpen, type Standing } from "./state.ts";

export interface Tally {
  readonly pages: number;
  /** Rows at an end: skipped, or with an issue that is closed. */
  readonly finished: number;
  readonly rows: { readonly pending: number; readonly skipped: number; readonly issue: number };
  /** Of the skipped rows. */
  readonly unsure: number;
  readonly issues: Readonly<Record<Standing, number>>;
}

/** What people call each standing, in the order that they are listed. */
export const STANDING_NAMES: Readonly<Record<Standing, string>> = {
  fixed: "fixed",
  resolved: "resolved without our fix",
  declined: "declined",
  cancelled: "cancelled",
  deleted: "deleted or transferred",
  merged: "fixed and not yet closed",
  "in-review": "in review",
  ready: "waiting for the fixer",
  refused: "with a refused fix",
  "needs-human": "in need of a person",
  reported: "reported",
};

export function tally({ rows, audits, foreign, done }: Campaign): Tally {
  const byResult = { pending: 0, skipped: 0, issue: 0 };
  for (const { result } of rows) byResult[result.kind]++;
  const issues = Object.fromEntries(Object.keys(STANDING_NAMES).map((standing) => [standing, 0])) as Record<
    Standing,
    number
  >;
  for (const { standing } of audits) issues[standing]++;
  const open = foreign && !done ? byResult.issue : audits.filter(isOpen).length;
  return {
    pages: rows.length,
    finished: rows.length - byResult.pending - open,
    rows: byResult,
    unsure: rows.filter(isUnsure).length,
    issues,
  };
}

/** "3 fixed, 1 declined", or "" if there are no issues. */
export function describeIssues({ issues }: Tally): string {
  return Object.entries(STANDING_NAMES)
    .filter(([standing]) => issues[standing as Standing] > 0)
    .map(([standing, name]) => `${formatNumber(issues[standing as Standing])} ${name}`)
    .join(", ");
}
