import { basename, resolve } from "node:path";
import { gather } from "../../../api/coverage/gather.ts";
import { saveReport } from "../../../api/coverage/save.ts";
import { count } from "../../../core/text.ts";
import { assembleReport } from "../../../tools/report/assemble.ts";
import { findingsIn } from "../../../tools/report/data.ts";
import { PAGE_SIGNATURE, reportPage } from "../../../tools/report/page.ts";
import type { Output, Shell } from "../command.ts";

export async function runReport({ repo, output }: { repo?: string; output: string }, shell: Shell): Promise<Output> {
  const report = await assembleReport(repo ?? basename(shell.directory), await gather(repo, shell), shell.log);
  const file = resolve(shell.directory, output);
  saveReport(file, reportPage(report), PAGE_SIGNATURE);
  const [campaigns, pages, findings] = [report.campaigns.length, report.pages.length, findingsIn(report.issues)];
  return {
    json: { path: output, campaigns, pages, findings, healthFindings: report.health.findings },
    text: `Wrote ${file}: ${count(pages, "page")} with ${count(report.health.findings, "finding")} today, and ${count(campaigns, "campaign")} with ${count(findings, "finding")} filed.`,
  };
}
