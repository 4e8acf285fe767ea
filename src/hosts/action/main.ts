import * as core from "@actions/core";
import { ContentHawkError, Interrupted } from "../../base/errors.ts";
import type { Stage } from "../../campaign/names.ts";
import { guardOpenPr } from "../../stages/guard-open-pr.ts";
import type { Report } from "../../stages/report.ts";
import { runStage } from "../stages.ts";
import { input, openJob, requiredInput } from "./job.ts";
import { actionLog, loggable } from "./log.ts";
import { publish } from "./publish.ts";

/** The whole of every action: each one's `index.mjs` only says which it is. */
export async function runAction(name: Stage | "guard-open-pr"): Promise<void> {
  try {
    if (name === "guard-open-pr") await guard();
    else await publish(await run(name));
  } catch (error) {
    if (error instanceof Interrupted) actionLog.info(`Stopped early. ${error.message}`);
    else if (error instanceof ContentHawkError) core.setFailed(loggable(error.message));
    else
      core.setFailed(
        loggable(`This is a fault in ContentHawk. Please report it. ${error instanceof Error ? error.stack : error}`),
      );
  }
}

async function run(stage: Stage): Promise<Report> {
  const context = openJob();
  if (stage !== "detective")
    return runStage(stage, context, {
      label: input("label_name") ?? input("snapshot_path"),
      shard: input("shard"),
      answers: input("answers"),
    });

  const { detective } = await import("../../stages/detective.ts");
  return detective(context, {
    intent: input("intent") ?? "",
    scope: input("search_scope"),
    priority: input("processing_priority"),
    issuePreferences: input("issue_preferences"),
    prPreferences: input("pr_preferences"),
    label: input("label_name"),
  });
}

async function guard(): Promise<void> {
  const [label, workflowId] = [requiredInput("label_name"), requiredInput("workflow_id")];
  const pull = await guardOpenPr(openJob().forge.tracker, label, workflowId);
  core.setOutput("pull_request", pull?.number ?? "");
  if (pull)
    core.setFailed(
      loggable(`PR #${pull.number} of ${workflowId} is still open for ${label}. Merge or close it first.`),
    );
  else actionLog.info(`No PR of ${workflowId} is open for ${label}.`);
}
