import * as core from "@actions/core";
import { inertCode, inertText, withoutSecrets } from "../../base/inert.ts";
import { clip } from "../../base/text.ts";
import { describeUsage, isFree } from "../../campaign/ledger.ts";
import { dueStages } from "../../campaign/next.ts";
import { blocks, bullets, section, table } from "../../campaign/text/markdown.ts";
import { describeStep } from "../../campaign/text/summary.ts";
import { summariseFindings } from "../../findings/digest/themes.ts";
import { type Deed, madeProgress, type Report } from "../../stages/report.ts";
import { describeReport, headOf } from "../describe-report.ts";
import { actionLog, loggable } from "./log.ts";

/** Tells a stage's report as the job's log, outputs, summary and result. */
export async function publish(report: Report): Promise<void> {
  for (const line of describeReport(report)) actionLog.info(line);
  for (const [name, value] of Object.entries(outputsOf(report))) core.setOutput(name, value);
  if (process.env.GITHUB_STEP_SUMMARY)
    await core.summary.addRaw(withoutSecrets(summaryOf(report), process.env), true).write();
  for (const failure of report.failures) core.setFailed(loggable(failure));
}

function outputsOf(report: Report): Record<string, unknown> {
  const { deeds, usage, next, dryRun } = report;
  const numbers = (...actions: Deed["action"][]): number[] =>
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
function summaryOf({ stage, dryRun, deeds, findings, failures, stopped, usage, next }: Report): string {
  const rows = deeds.map((deed) => {
    const head = headOf(deed, dryRun) || "recorded";
    return [
      inertCode(deed.label),
      deed.item?.url ? `[${head}](${deed.item.url})` : head,
      inertText(clip(deed.detail, 300)),
    ];
  });
  return blocks(
    `## ContentHawk ${stage}${dryRun ? " (dry run)" : ""}`,
    section(
      "Failed",
      bullets(
        failures.map((failure) => inertText(clip(failure, 2_000))),
        20_000,
      ),
    ),
    rows.length > 0 ? table(["Campaign", "What", "Detail"], rows, 200_000) : failures.length === 0 && "Nothing to do.",
    stopped && `Stopped early, with progress saved. ${inertText(stopped)}`,
    !isFree(usage) && `Used ${describeUsage(usage)}.`,
    section("What was found", findings.length > 0 ? summariseFindings(findings, 50_000) : ""),
    section(
      "Next",
      bullets(
        next.flatMap((step) => describeStep(step).map((line) => `${inertCode(step.label)}: ${line}`)),
        50_000,
      ),
    ),
  );
}
