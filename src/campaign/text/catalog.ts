import { escapeCode, escapeText } from "../../core/escape.ts";
import { clip, count, formatNumber, someOf } from "../../core/text.ts";
import { describePlan } from "../../plan/describe.ts";
import type { Plan } from "../../plan/plan.ts";
import { isPending, type Row } from "../snapshot/row.ts";
import { FIELDS } from "../snapshot/snapshot.ts";
import { commandFirst } from "./intent.ts";
import { blocks, bullets, collapsed, section, table, titled } from "./markdown.ts";

export interface Catalog {
  readonly plan: Plan;
  readonly rows: readonly Row[];
  readonly leftOut: readonly { readonly reason: string; readonly paths: readonly string[] }[];
  /** The words without which a page is not read, and the pages that have one. */
  readonly required?: { readonly words: string; readonly paths: readonly string[] };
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
  const tokens = `${formatNumber(inputTokens)} tokens in and ${formatNumber(outputTokens)} out`;
  return `Judging takes about ${count(calls, "model call")}, ${tokens}. Each fix takes one call or more.`;
}

export function catalogTitle(intent: string): string {
  return titled("[Content Catalog] ", commandFirst(intent));
}

export function catalogText({ plan, rows, leftOut, required, estimate }: Catalog, snapshotPath: string): string {
  const pending = rows.filter(isPending);
  const unrelated = rows.filter((row) => !isPending(row));
  const readings = describePlan(plan).map(({ subject, reading }) => [
    escapeText(subject),
    escapeText(clip(reading, 2_000)),
  ]);
  const exclusions = leftOut.map(
    ({ reason, paths }) =>
      `${count(paths.length, "page")}, ${escapeText(clip(reason, 300))}: ${someOf(paths, 3, escapeCode)}`,
  );
  return blocks(
    `Merge this to start a campaign on **${count(pending.length, "page")}**. It adds ${escapeCode(snapshotPath)} and changes no page.`,
    section("How your words were read", table(["Subject", "Reading"], readings)),
    required && section("Required words", describeRequired(required, pending.length)),
    section("Cost", describeEstimate(estimate)),
    section("Left out", bullets(exclusions, 8_000)),
    collapsed(
      `${count(unrelated.length, "page")} judged unrelated by title and summary`,
      bullets(
        unrelated.map(({ path, result }) => `${escapeCode(path)}: ${escapeText(result.note)}`),
        12_000,
      ),
    ),
    section(
      "First in line",
      bullets((required?.paths ?? pending.map(({ path }) => path)).slice(0, 10).map(escapeCode), 4_000),
    ),
    "To change a sentence, edit the snapshot's configuration table. To leave a page out, set its result to `skipped`.",
  );
}

function describeRequired({ words, paths }: NonNullable<Catalog["required"]>, all: number): string {
  return blocks(
    `The model says that a page cannot be affected unless it has one of these: ${words.split(", ").map(escapeCode).join(", ")}.`,
    `Pages that have one: ${formatNumber(paths.length)} of ${formatNumber(all)}. The others will be passed over, at no cost. ` +
      `To add a word, edit **${FIELDS.words}** in the snapshot. To have every page read, empty it.`,
  );
}
