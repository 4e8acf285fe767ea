import { type RunRequest, runCampaigns } from "../../../api/run.ts";
import { describeUsage, isFree } from "../../../campaign/ledger.ts";
import { count } from "../../../core/text.ts";
import { indented } from "../columns.ts";
import type { Output, Shell } from "../command.ts";
import { type RequestFlags, requestOf } from "../request-flags.ts";
import { reportOutput } from "./stage.ts";
import { statusOf } from "./status.ts";

export async function runCommand(flags: RequestFlags & Omit<RunRequest, "options">, shell: Shell): Promise<Output> {
  const { context, only, reports, merged, toReview, failures } = await runCampaigns(requestOf(flags), shell);
  if (context.dryRun && reports.length === 1 && reports[0]?.stage === "detective") return reportOutput(reports[0]);

  const served = new Set(reports.flatMap(({ deeds }) => deeds.map(({ label }) => label)));
  const status = await statusOf(context, ({ done, label }) => !done || served.has(label), only);
  const usage = context.models.usage();
  const notes = [
    merged.length > 0 && `Merged ${count(merged.length, "PR")}.`,
    indented(
      'These were merged with edits to review closely. "contenthawk show N" says why:',
      toReview.map(({ number, title }) => `#${number} ${title}`),
    ),
    !isFree(usage) && `Used ${describeUsage(usage)}.`,
  ];
  return {
    json: { ...status.json, reports, merged, toReview: toReview.map(({ number }) => number), usage },
    text: [status.text, ...notes.filter(Boolean)].join("\n\n"),
    failures,
  };
}
