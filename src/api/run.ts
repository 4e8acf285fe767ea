import { observe } from "../campaign/observe.ts";
import { FIELDS, inputsOf } from "../campaign/snapshot/snapshot.ts";
import { InputError } from "../core/errors.ts";
import type { Pull } from "../forge/forge.ts";
import { openLocalForge } from "../forge/local/local-forge.ts";
import { requireGit } from "../git/git.ts";
import { NO_USAGE } from "../model/model.ts";
import { isSameInput } from "../plan/choices.ts";
import type { Inputs } from "../plan/plan.ts";
import type { StageContext } from "../stages/context.ts";
import { describeReport } from "../stages/describe-report.ts";
import type { DetectiveInput } from "../stages/detective.ts";
import { madeProgress, type StageReport } from "../stages/report.ts";
import { type AdvanceOptions, advance } from "./advance.ts";
import type { Environment } from "./environment.ts";
import type { CampaignRequest } from "./library/types.ts";
import { mergeLocally } from "./merge-locally.ts";
import { campaignInput, startsCampaign } from "./request.ts";
import { warnOfUnseenWork } from "./unseen-work.ts";
import { inTurn, openContext, type WorkspaceOptions } from "./workspace.ts";

export interface RunRequest extends CampaignRequest, WorkspaceOptions {
  /** Accept our own PRs, and go on to the end. */
  readonly merge?: boolean;
}

export interface RunResult {
  readonly context: StageContext;
  /** The one campaign that was asked for, if any. */
  readonly only?: string;
  readonly reports: readonly StageReport[];
  /** The numbers of the PRs that were merged. */
  readonly merged: readonly number[];
  /** Those among them whose edits are risky. */
  readonly toReview: readonly Pull[];
  readonly failures: readonly string[];
}

export async function startCampaign(
  context: StageContext,
  request: CampaignRequest,
  { directory }: Environment,
): Promise<StageReport> {
  const { forge, log } = context;
  if (forge.kind === "local" && startsCampaign(request))
    warnOfUnseenWork(requireGit(directory), (await forge.code.defaultBranch()).name, log);
  return (await import("./start.ts")).start(context, request);
}

/** Starts the campaign that is asked for, if any, then advances all until a person is needed. */
export function runCampaigns(request: RunRequest, environment: Environment): Promise<RunResult> {
  return inTurn(request, environment, () => run(request, environment));
}

async function run(request: RunRequest, environment: Environment): Promise<RunResult> {
  const { log, directory } = environment;
  if (request.merge && request.repo)
    throw new InputError("--merge is for local campaigns. On GitHub, people merge the PRs: leave it out.");
  const input = startsCampaign(request) ? await campaignInput(request, environment) : null;
  const local = request.repo === undefined ? openLocalForge(requireGit(directory), environment) : undefined;
  const context = await openContext(request, environment, local && { forge: local });

  let lastStop: string | null = null;
  const onReport = (report: StageReport): void => {
    // One budget stops every stage, and is worth telling once.
    const stopped = report.stopped === lastStop ? null : report.stopped;
    lastStop = report.stopped ?? lastStop;
    if (madeProgress(report) || stopped) log.info(describeReport({ ...report, stopped, usage: NO_USAGE }).join("\n"));
  };
  const isStarted = input ? await isRunning(context, input) : request.label !== undefined;
  const reports = isStarted ? [] : [await startCampaign(context, request, environment)];
  const started = reports.filter(({ deeds, failures }) => deeds.length + failures.length > 0);
  const failedToStart = started.flatMap(({ failures }) => failures);
  if (input && started[0] && context.dryRun)
    return { context, reports: started, merged: [], toReview: [], failures: failedToStart };
  started.forEach(onReport);

  const toReview: Pull[] = [];
  const merge: AdvanceOptions["merge"] = async (pull) => {
    if (local) await mergeLocally(local, pull);
    if (/^#+ Review closely/m.test(pull.body)) toReview.push(pull);
    log.info(`merged PR #${pull.number}: ${pull.title}`);
  };
  const only = input ? undefined : request.label;
  const advanced = await advance(context, {
    only,
    onReport,
    merge: request.merge && !context.dryRun ? merge : undefined,
  });
  return {
    ...advanced,
    context,
    only,
    toReview,
    reports: [...started, ...advanced.reports],
    failures: [...failedToStart, ...advanced.failures],
  };
}

/** The same command, typed again, carries its campaign on. */
async function isRunning(context: StageContext, input: DetectiveInput & Inputs): Promise<boolean> {
  const { campaigns } = await observe(context, { only: input.label });
  const running = campaigns.find(
    ({ fields, foreign }) =>
      !foreign &&
      (["intent", "scope", "include", "exclude"] as const).every((key) => isSameInput(key, inputsOf(fields), input)),
  );
  for (const field of ["priority", "issuePreferences", "prPreferences"] as const) {
    if (!running || !input[field] || input[field] === running.fields[field]) continue;
    context.log.warn(
      `"${input[field]}" is not applied, as the campaign is already running. Edit ${FIELDS[field]} in ${running.path}, and commit it.`,
    );
  }
  return running !== undefined;
}
