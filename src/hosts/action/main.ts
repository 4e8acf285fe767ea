import * as core from "@actions/core";
import { runStage } from "../../api/stages.ts";
import { STAGES, type Stage } from "../../campaign/names.ts";
import { ContentHawkError, InputError, Interrupted } from "../../core/errors.ts";
import type { StageContext } from "../../stages/context.ts";
import { guardOpenPr } from "../../stages/guard-open-pr.ts";
import type { StageReport } from "../../stages/report.ts";
import { input, openJob, requiredInput, switchInput } from "./job.ts";
import { actionLog, loggable } from "./log.ts";
import { publish } from "./publish.ts";

const ACTIONS = [...STAGES, "steer", "guard-open-pr", "pr-check"] as const;

/** The whole of every action: each one's `index.mjs` only says which it is, and the root action's asks `stage`. */
export async function runAction(name?: (typeof ACTIONS)[number]): Promise<void> {
  try {
    const action = name ?? chosenAction();
    if (action === "guard-open-pr") await guard();
    else if (action === "steer") await (await import("./steer.ts")).steer();
    else if (action === "pr-check") await (await import("./pr-check.ts")).prCheck();
    else await stageAction(action);
  } catch (error) {
    if (error instanceof Interrupted) actionLog.info(`Stopped early. ${error.message}`);
    else if (error instanceof ContentHawkError) core.setFailed(loggable(error.message));
    else
      core.setFailed(
        loggable(`This is a fault in ContentHawk. Please report it. ${error instanceof Error ? error.stack : error}`),
      );
  }
}

function chosenAction(): (typeof ACTIONS)[number] {
  const stage = requiredInput("stage");
  const action = ACTIONS.find((name) => name === stage);
  if (!action) throw new InputError(`The input stage is "${stage}". Give one of ${ACTIONS.join(", ")}.`);
  return action;
}

async function stageAction(stage: Stage): Promise<void> {
  const dispatches = switchInput("dispatch_next") && !input("shard");
  const job = openJob({ handsOn: dispatches });
  const report = await run(stage, job.context);
  await publish(report);
  if (dispatches) await (await import("./hand-on.ts")).handOn(job, report, namedCampaign() !== undefined);
}

function namedCampaign(): string | undefined {
  return input("label_name") ?? input("snapshot_path");
}

async function run(stage: Stage, context: StageContext): Promise<StageReport> {
  if (stage !== "detective")
    return runStage(stage, context, {
      label: namedCampaign(),
      shard: input("shard"),
      answers: input("answers"),
    });

  return (await import("./detective.ts")).detectiveAction(context);
}

async function guard(): Promise<void> {
  const [label, workflowId] = [requiredInput("label_name"), requiredInput("workflow_id")];
  const pull = await guardOpenPr(openJob().context.forge.tracker, label, workflowId);
  core.setOutput("pull_request", pull?.number ?? "");
  if (pull)
    core.setFailed(
      loggable(`PR #${pull.number} of ${workflowId} is still open for ${label}. Merge or close it first.`),
    );
  else actionLog.info(`No PR of ${workflowId} is open for ${label}.`);
}
