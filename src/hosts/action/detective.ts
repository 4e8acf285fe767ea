import { readOptions } from "../../api/request.ts";
import { start } from "../../api/start.ts";
import type { StageContext } from "../../stages/context.ts";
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
    codeSince: input("code_since"),
    every: input("every"),
    label: input("label_name"),
  };
  return start(context, request);
}
