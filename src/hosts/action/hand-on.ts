// Events made with a job's token start no workflow, so without the App each run starts the next ones itself.

import { dispatchDue } from "../../api/dispatch/dispatch.ts";
import type { Stage } from "../../campaign/names.ts";
import { dueStages, next } from "../../campaign/next.ts";
import { observe } from "../../campaign/observe.ts";
import { ContentHawkError } from "../../core/errors.ts";
import { openApi } from "../../forge/github/api.ts";
import type { StageReport } from "../../stages/report.ts";
import { type Job, openJob } from "./job.ts";
import { actionLog as log } from "./log.ts";
import { mayStart } from "./may-start.ts";

/** Within the ten minutes between the default deadline and the expiry of an App's token. */
const GRACE_MINUTES = 5;

export async function handOn(job: Job, report: StageReport): Promise<void> {
  const ranOutOfTime = job.ranOutOfTime();
  const allowed = mayStart(report, ranOutOfTime);
  if (allowed.length === 0) return;
  // A run that is out of time does not stay to see what is due.
  if (ranOutOfTime) await startDue(openJob(GRACE_MINUTES), allowed);
  else await startDue(job, allowed, { known: dueStages(report.next) });
}

/** The run's own work is done and saved by now, so what goes wrong here is only a warning. */
export async function startDue(
  { context, github }: Job,
  allowed: readonly Stage[],
  { known, urgent }: { readonly known?: Stage[]; readonly urgent?: boolean } = {},
): Promise<void> {
  if (context.dryRun || context.signal.aborted) return;
  try {
    const due = known ?? dueStages(next(await observe(context)));
    const stages = due.filter((stage) => allowed.includes(stage));
    if (stages.length === 0) return;
    const { name: branch } = await context.forge.code.defaultBranch();
    await dispatchDue({ api: openApi(github), branch, stages, log, urgent, ownRunId: process.env.GITHUB_RUN_ID });
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    log.warn(`The next stages were not started, and wait for the next event or the weekly run. ${error.message}`);
  }
}
