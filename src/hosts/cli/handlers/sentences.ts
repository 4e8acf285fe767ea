import { resolve } from "node:path";
import { InputError } from "../../../base/errors.ts";
import { stockIntent } from "../../../findings/imported/list.ts";
import type { Inputs } from "../../../plan/plan.ts";
import type { DetectiveInput } from "../../../stages/detective.ts";
import type { Shell } from "../command.ts";

export interface SentenceFlags {
  readonly intent?: string;
  readonly scope?: string;
  readonly priority?: string;
  readonly issues?: string;
  readonly prs?: string;
  readonly label?: string;
  readonly findings?: string;
}

export async function campaignInput(flags: SentenceFlags, { directory, log }: Shell): Promise<DetectiveInput & Inputs> {
  const { scope = "", priority = "", issues = "", prs = "", label, findings: file } = flags;
  const intent = flags.intent?.trim() || (file && stockIntent(file));
  if (!intent) throw new InputError(`Say what to look for, as in: --intent 'Replace "Azure AD" with "Entra ID"'.`);
  const inputs = { intent, scope, priority, issuePreferences: issues, prPreferences: prs, label };
  if (!file) return inputs;
  const { readFindings } = await import("../../../findings/imported/read.ts");
  return { ...inputs, findings: (site) => readFindings(resolve(directory, file), site, { directory, log }) };
}
