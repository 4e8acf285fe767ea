import { InputError } from "../../../base/errors.ts";
import { count } from "../../../base/text.ts";
import { describeUsage, isFree } from "../../../campaign/ledger.ts";
import { observe } from "../../../campaign/observe.ts";
import { openLocalForge } from "../../../forge/local/local-forge.ts";
import { requireGit } from "../../../git/git.ts";
import { NO_USAGE } from "../../../model/model.ts";
import type { Inputs } from "../../../plan/plan.ts";
import type { Context } from "../../../stages/context.ts";
import { type DetectiveInput, detective } from "../../../stages/detective.ts";
import { madeProgress, type Report } from "../../../stages/report.ts";
import { type AdvanceOptions, advance } from "../../advance.ts";
import { describeReport } from "../../describe-report.ts";
import type { Output, Shell } from "../command.ts";
import { mergeLocally } from "../merge-locally.ts";
import { type ContextFlags, openContext } from "../workspace.ts";
import { campaignInput, type SentenceFlags } from "./sentences.ts";
import { reportOutput } from "./stage.ts";
import { statusOf } from "./status.ts";

export async function runCommand(
  flags: SentenceFlags & ContextFlags & { merge?: boolean },
  shell: Shell,
): Promise<Output> {
  const { log } = shell;
  if (flags.merge && flags.repo)
    throw new InputError("--merge is for local campaigns. On GitHub, people merge the PRs: leave it out.");
  const starts = [flags.intent, flags.findings, flags.scope, flags.priority, flags.issues, flags.prs].some(
    (flag) => flag !== undefined,
  );
  const input = starts ? await campaignInput(flags, shell) : null;
  const local = flags.repo === undefined ? openLocalForge(requireGit(shell.directory), shell) : undefined;
  const context = await openContext(flags, shell, local && { forge: local });

  let lastStop: string | null = null;
  const onReport = (report: Report): void => {
    // One budget stops every stage, and is worth telling once.
    const stopped = report.stopped === lastStop ? null : report.stopped;
    lastStop = report.stopped ?? lastStop;
    if (madeProgress(report) || stopped) log.info(describeReport({ ...report, stopped, usage: NO_USAGE }).join("\n"));
  };
  const started = input && !(await isRunning(context, input)) ? [await detective(context, input)] : [];
  if (started[0] && context.dryRun) return reportOutput(started[0]);
  started.forEach(onReport);

  const merge: AdvanceOptions["merge"] = async (pull) => {
    if (local) await mergeLocally(local, requireGit(shell.directory), pull);
    log.info(`merged PR #${pull.number}: ${pull.title}`);
  };
  const only = input ? undefined : flags.label;
  const { reports, merged, failures } = await advance(context, {
    only,
    onReport,
    merge: flags.merge && !context.dryRun ? merge : undefined,
  });

  const served = new Set([...started, ...reports].flatMap(({ deeds }) => deeds.map(({ label }) => label)));
  const status = await statusOf(context, ({ done, label }) => !done || served.has(label));
  const usage = context.assistants.usage();
  const notes = [
    merged.length > 0 && `Merged ${count(merged.length, "PR")}.`,
    !isFree(usage) && `Used ${describeUsage(usage)}.`,
  ];
  return {
    json: { ...status.json, reports: [...started, ...reports], merged, usage },
    text: [status.text, ...notes.filter(Boolean)].join("\n\n"),
    failures,
  };
}

/** The same command, typed again, carries its campaign on. */
async function isRunning(context: Context, { intent, scope, label }: DetectiveInput & Inputs): Promise<boolean> {
  const { campaigns } = await observe(context, { only: label });
  return campaigns.some(({ fields, foreign }) => !foreign && fields.intent === intent && fields.scope === scope);
}
