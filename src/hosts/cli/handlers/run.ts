import { InputError } from "../../../base/errors.ts";
import { count } from "../../../base/text.ts";
import { describeUsage, isFree } from "../../../campaign/ledger.ts";
import { observe } from "../../../campaign/observe.ts";
import { FIELDS } from "../../../campaign/snapshot/snapshot.ts";
import { openLocalForge } from "../../../forge/local/local-forge.ts";
import { requireGit } from "../../../git/git.ts";
import { NO_USAGE } from "../../../model/model.ts";
import type { Inputs } from "../../../plan/plan.ts";
import type { Context } from "../../../stages/context.ts";
import type { DetectiveInput } from "../../../stages/detective.ts";
import { madeProgress, type Report } from "../../../stages/report.ts";
import { type AdvanceOptions, advance } from "../../advance.ts";
import { describeReport } from "../../describe-report.ts";
import type { Output, Shell } from "../command.ts";
import { mergeLocally } from "../merge-locally.ts";
import { type ContextFlags, inTurn, openContext } from "../workspace.ts";
import { campaignInput, type SentenceFlags } from "./sentences.ts";
import { reportOutput, startCampaign } from "./stage.ts";
import { statusOf } from "./status.ts";

type RunFlags = SentenceFlags & ContextFlags & { merge?: boolean };

export function runCommand(flags: RunFlags, shell: Shell): Promise<Output> {
  return inTurn(flags, shell, () => run(flags, shell));
}

async function run(flags: RunFlags, shell: Shell): Promise<Output> {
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
  const started = input && !(await isRunning(context, input)) ? [await startCampaign(context, input, shell)] : [];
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
  const status = await statusOf(context, ({ done, label }) => !done || served.has(label), only);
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
async function isRunning(context: Context, input: DetectiveInput & Inputs): Promise<boolean> {
  const { campaigns } = await observe(context, { only: input.label });
  const running = campaigns.find(
    ({ fields, foreign }) => !foreign && fields.intent === input.intent && fields.scope === input.scope,
  );
  for (const field of ["priority", "issuePreferences", "prPreferences"] as const) {
    if (!running || !input[field] || input[field] === running.fields[field]) continue;
    context.log.warn(
      `"${input[field]}" is not applied, as the campaign is already running. Edit ${FIELDS[field]} in ${running.path}, and commit it.`,
    );
  }
  return running !== undefined;
}
