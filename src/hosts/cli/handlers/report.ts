import { basename, resolve } from "node:path";
import { count } from "../../../base/text.ts";
import { gather } from "../../coverage/gather.ts";
import { saveReport } from "../../coverage/save.ts";
import { assembleReport } from "../../report/assemble.ts";
import { findingsIn } from "../../report/data.ts";
import { PAGE_SIGNATURE, reportPage } from "../../report/page.ts";
import type { Output, Shell } from "../command.ts";

export async function runReport({ repo, output }: { repo?: string; output: string }, shell: Shell): Promise<Output> {
  const report = await assembleReport(repo ?? basename(shell.directory), await gather(repo, shell), shell.log);
  const file = resolve(shell.directory, output);
  saveReport(file, reportPage(report), PAGE_SIGNATURE);
  const [campaigns, pages, findings] = [report.campaigns.length, report.pages.length, findingsIn(report.issues)];
  return {
    json: { path: output, campaigns, pages, findings },
    text: `Wrote ${file}: ${count(campaigns, "campaign")}, ${count(pages, "page")}, ${count(findings, "finding")}.`,
  };
}
