import * as core from "@actions/core";
import { describeUsage, isFree } from "../../campaign/ledger.ts";
import { dueStages } from "../../campaign/next.ts";
import { blocks, bullets, section, table } from "../../campaign/text/markdown.ts";
import { describeStep } from "../../campaign/text/summary.ts";
import { summariseFindings } from "../../campaign/text/themes.ts";
import { escapeCode, escapeText, withoutSecrets } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import { describeReport, headOf } from "../../stages/describe-report.ts";
import { type Action, madeProgress, type StageReport } from "../../stages/report.ts";
import { actionLog, loggable } from "./log.ts";

/** Tells a stage's report as the job's log, outputs, summary and result. */
export async function publish(report: StageReport): Promise<void> {
  for (const line of describeReport(report)) actionLog.info(line);
  for (const [name, value] of Object.entries(outputsOf(report))) core.setOutput(name, value);
  if (process.env.GITHUB_STEP_SUMMARY)
    await core.summary.addRaw(withoutSecrets(summaryOf(report), process.env), true).write();
  for (const failure of report.failures) core.setFailed(loggable(failure));
}

function outputsOf(report: StageReport): Record<string, unknown> {
  const { deeds, usage, next, dryRun } = report;
  const numbers = (...actions: Action["action"][]): number[] =>
    deeds.flatMap(({ action, item }) => (item && !dryRun && actions.includes(action) ? item.number : []));
  return {
    label_name: deeds[0]?.label ?? "",
    changed: madeProgress(report) && !dryRun,
    issues: numbers("filed"),
    pull_requests: numbers("opened"),
    model_calls: usage.calls,
    due: dueStages(next),
  };
}

/** A summary over 1 MiB is refused whole, so every part is bounded. */
function summaryOf({ stage, dryRun, deeds, findings, failures, stopped, usage, next }: StageReport): string {
  const rows = deeds.map((deed) => {
    const head = headOf(deed, dryRun) || "recorded";
    return [
      escapeCode(deed.label),
      deed.item?.url ? `[${head}](${deed.item.url})` : head,
      escapeText(clip(deed.detail, 300)),
    ];
  });
  return blocks(
    `## ContentHawk ${stage}${dryRun ? " (dry run)" : ""}`,
    section(
      "Failed",
      bullets(
        failures.map((failure) => escapeText(clip(failure, 2_000))),
        20_000,
      ),
    ),
    rows.length > 0 ? table(["Campaign", "What", "Detail"], rows, 200_000) : failures.length === 0 && "Nothing to do.",
    stopped && `Stopped early, with progress saved. ${escapeText(stopped)}`,
    !isFree(usage) && `Used ${describeUsage(usage)}.`,
    section("What was found", findings.length > 0 ? summariseFindings(findings, 50_000) : ""),
    section(
      "Next",
      bullets(
        next.flatMap((step) => describeStep(step).map((line) => `${escapeCode(step.label)}: ${line}`)),
        50_000,
      ),
    ),
  );
}
