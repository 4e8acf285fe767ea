import { campaignInput, readOptions } from "../../api/request.ts";
import type { StageContext } from "../../stages/context.ts";
import { detective } from "../../stages/detective.ts";
import type { StageReport } from "../../stages/report.ts";
import { input } from "./job.ts";

function lines(name: string): string[] | undefined {
  return input(name)?.split(/\s*\n\s*/);
}

export async function detectiveAction(context: StageContext): Promise<StageReport> {
  const options = input("options");
  const request = {
    intent: input("intent"),
    check: input("check"),
    options: readOptions(options?.startsWith("{") ? [options] : lines("options")),
    scope: input("search_scope"),
    include: lines("include"),
    exclude: lines("exclude"),
    priority: input("processing_priority"),
    issues: input("issue_preferences"),
    prs: input("pr_preferences"),
    label: input("label_name"),
  };
  return detective(context, await campaignInput(request, context));
}
