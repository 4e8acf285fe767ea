import { openContext, type WorkspaceOptions } from "../../../api/workspace.ts";
import { wholeNumber } from "../../../core/whole-number.ts";
import { steerCampaign, steerIssue } from "../../../stages/steer.ts";
import type { Output, Shell } from "../command.ts";
import { reportOutput } from "./stage.ts";

type Handler<Flags> = (flags: Flags & WorkspaceOptions, shell: Shell) => Promise<Output>;

export function issueCommand(verb: "retry" | "skip"): Handler<{ number: string; remark?: string }> {
  return async (flags, shell) => {
    const number = wholeNumber("The issue's number", flags.number.replace(/^#/, "")) ?? 0;
    return reportOutput(await steerIssue(await openContext(flags, shell), verb, number, flags.remark));
  };
}

export function campaignCommand(verb: "pause" | "resume" | "cancel"): Handler<{ campaign?: string; label?: string }> {
  return async (flags, shell) =>
    reportOutput(await steerCampaign(await openContext(flags, shell), verb, flags.campaign ?? flags.label));
}
