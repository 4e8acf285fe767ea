import { describeUsage, isFree } from "../campaign/ledger.ts";
import { oneLine } from "../core/text.ts";
import type { Action, StageReport } from "./report.ts";

const VERBS: Readonly<Record<Action["action"], readonly [did: string, would: string]>> = {
  filed: ["filed", "would file"],
  opened: ["opened", "would open"],
  updated: ["updated", "would update"],
  closed: ["closed", "would close"],
  "handed-over": ["handed over", "would hand over"],
  recorded: ["", "would record"],
  idle: ["nothing to do", "nothing to do"],
};

/** What was done to which issue or PR: "opened PR #4". */
export function headOf({ action, item }: Action, dryRun: boolean): string {
  const name = item && `${item.kind === "pull" ? "PR" : "issue"}${item.number > 0 ? ` #${item.number}` : ""}`;
  return action === "idle" && name ? name : [VERBS[action][dryRun ? 1 : 0], name].filter(Boolean).join(" ");
}

/** Plain lines, for a terminal or a job's log. Failures are left to the host, which marks them as errors. */
export function describeReport({ stage, deeds, dryRun, stopped, usage, failures }: StageReport): string[] {
  const lines = deeds.flatMap((action, position) => {
    const joint = action.action === "idle" && action.item ? " " : ": ";
    const line = `  ${[headOf(action, dryRun), oneLine(action.detail)].filter(Boolean).join(joint)}`;
    return action.label === deeds[position - 1]?.label ? line : [`${stage}: ${action.label}`, line];
  });
  if (lines.length + failures.length === 0 && !stopped) lines.push(`${stage}: nothing to do`);
  if (stopped) lines.push(`Stopped early, with progress saved. ${stopped}`);
  if (!isFree(usage)) lines.push(`Used ${describeUsage(usage)}.`);
  return lines;
}
