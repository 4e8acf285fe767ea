import { inertCode, inertText } from "../../base/inert.ts";
import { clip, count, figure, someOf } from "../../base/text.ts";
import { describePlan } from "../../plan/describe.ts";
import type { Plan } from "../../plan/plan.ts";
import { isPending, type Row } from "../snapshot/row.ts";
import { blocks, bullets, collapsed, section, table, titled } from "./markdown.ts";

export interface Catalog {
  readonly plan: Plan;
  readonly rows: readonly Row[];
  readonly leftOut: readonly { readonly reason: string; readonly paths: readonly string[] }[];
  /** Null if no model is needed. */
  readonly estimate: Estimate | null;
}

export interface Estimate {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export function describeEstimate(estimate: Estimate | null): string {
  if (!estimate) return "No model is needed to judge these pages.";
  const { calls, inputTokens, outputTokens } = estimate;
  const tokens = `${figure(inputTokens)} tokens in and ${figure(outputTokens)} out`;
  return `Judging takes about ${count(calls, "model call")}, ${tokens}. Each fix takes two calls or more.`;
}

export function catalogTitle(intent: string): string {
  return titled("[Content Catalog] ", intent);
}

export function catalogText({ plan, rows, leftOut, estimate }: Catalog, snapshotPath: string): string {
  const pending = rows.filter(isPending);
  const unrelated = rows.filter((row) => !isPending(row));
  const readings = describePlan(plan).map(({ subject, reading }) => [
    inertText(subject),
    inertText(clip(reading, 2_000)),
  ]);
  const exclusions = leftOut.map(
    ({ reason, paths }) =>
      `${count(paths.length, "page")}, ${inertText(clip(reason, 300))}: ${someOf(paths, 3, inertCode)}`,
  );
  return blocks(
    `Merge this to start a campaign on **${count(pending.length, "page")}**. It adds ${inertCode(snapshotPath)} and changes no page.`,
    section("How your words were read", table(["Subject", "Reading"], readings)),
    section("Cost", describeEstimate(estimate)),
    section("Left out", bullets(exclusions, 8_000)),
    collapsed(
      `${count(unrelated.length, "page")} skipped by title and summary`,
      bullets(
        unrelated.map(({ path, result }) => `${inertCode(path)}: ${inertText(result.note)}`),
        12_000,
      ),
    ),
    section(
      "First in line",
      bullets(
        pending.slice(0, 10).map(({ path }) => inertCode(path)),
        4_000,
      ),
    ),
    "To change a sentence, edit the snapshot's configuration table. To leave a page out, set its result to `skipped`.",
  );
}
