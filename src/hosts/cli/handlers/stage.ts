import { resolve } from "node:path";
import { startCampaign } from "../../../api/run.ts";
import type { Sharding } from "../../../api/sharding.ts";
import { type LaterStage, runStage } from "../../../api/stages.ts";
import { inTurn, openContext, type WorkspaceOptions } from "../../../api/workspace.ts";
import type { Step } from "../../../campaign/next.ts";
import { describeStep } from "../../../campaign/text/summary.ts";
import { describeReport } from "../../../stages/describe-report.ts";
import type { StageReport } from "../../../stages/report.ts";
import type { Output, Shell } from "../command.ts";
import { type RequestFlags, requestOf } from "../request-flags.ts";

export async function detectiveCommand(flags: RequestFlags & WorkspaceOptions, shell: Shell): Promise<Output> {
  return inTurn(flags, shell, async () =>
    reportOutput(await startCampaign(await openContext(flags, shell), requestOf(flags), shell)),
  );
}

export function stageCommand(stage: LaterStage): (flags: WorkspaceOptions & Sharding, shell: Shell) => Promise<Output> {
  return async (flags, shell) => {
    const { label, shard, answers } = flags;
    const input = { label, shard, answers: answers && resolve(shell.directory, answers) };
    return inTurn(flags, shell, async () =>
      reportOutput(await runStage(stage, await openContext(flags, shell), input)),
    );
  };
}

export function reportOutput(report: StageReport): Output {
  const text = [...describeReport(report), ...(report.dryRun ? [] : describeSteps(report.next))].join("\n");
  return { json: report, text, failures: report.failures };
}

function describeSteps(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => [`next: ${step.label}`, ...describeStep(step).map((line) => `  ${line}`)]);
}
