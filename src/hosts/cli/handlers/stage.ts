import { resolve } from "node:path";
import type { Step } from "../../../campaign/next.ts";
import { describeStep } from "../../../campaign/text/summary.ts";
import { requireGit } from "../../../git/git.ts";
import type { Context } from "../../../stages/context.ts";
import type { DetectiveInput } from "../../../stages/detective.ts";
import type { Report } from "../../../stages/report.ts";
import { describeReport } from "../../describe-report.ts";
import type { Sharding } from "../../sharding.ts";
import { type LaterStage, runStage } from "../../stages.ts";
import type { Output, Shell } from "../command.ts";
import { warnOfUnseenWork } from "../unseen-work.ts";
import { type ContextFlags, inTurn, openContext } from "../workspace.ts";
import { campaignInput, type SentenceFlags } from "./sentences.ts";

export async function detectiveCommand(flags: SentenceFlags & ContextFlags, shell: Shell): Promise<Output> {
  const input = await campaignInput(flags, shell);
  return inTurn(flags, shell, async () =>
    reportOutput(await startCampaign(await openContext(flags, shell), input, shell)),
  );
}

export async function startCampaign(context: Context, input: DetectiveInput, { directory }: Shell): Promise<Report> {
  const { forge, log } = context;
  if (forge.kind === "local") warnOfUnseenWork(requireGit(directory), (await forge.code.defaultBranch()).name, log);
  return (await import("../../../stages/detective.ts")).detective(context, input);
}

export function stageCommand(stage: LaterStage): (flags: ContextFlags & Sharding, shell: Shell) => Promise<Output> {
  return async (flags, shell) => {
    const { label, shard, answers } = flags;
    const input = { label, shard, answers: answers && resolve(shell.directory, answers) };
    return inTurn(flags, shell, async () =>
      reportOutput(await runStage(stage, await openContext(flags, shell), input)),
    );
  };
}

export function reportOutput(report: Report): Output {
  const text = [...describeReport(report), ...(report.dryRun ? [] : describeSteps(report.next))].join("\n");
  return { json: report, text, failures: report.failures };
}

function describeSteps(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => [`next: ${step.label}`, ...describeStep(step).map((line) => `  ${line}`)]);
}
