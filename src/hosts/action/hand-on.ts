// Events made with a job's token start no workflow, so without the App each run starts the next ones itself.
import { dispatchFromJob } from "../../api/dispatch/dispatch.ts";
import type { Stage } from "../../campaign/names.ts";
import { dueStages, type Step } from "../../campaign/next.ts";
import { ContentHawkError } from "../../core/errors.ts";
import type { StageReport } from "../../stages/report.ts";
import { conclude } from "../../stages/run/each-campaign.ts";
import type { Job } from "./job.ts";
import { mayStart } from "./may-start.ts";

type Dispatcher = Pick<Job, "context" | "workflows">;

/** `wasNamed` says that the run served only one campaign. */
export async function handOn(job: Omit<Job, "claim">, report: StageReport, wasNamed: boolean): Promise<void> {
  const ranOutOfTime = job.ranOutOfTime();
  const allowed = mayStart(report, { ranOutOfTime, wasNamed });
  if (allowed.length === 0) return;
  // A run that is out of time has neither updated the dashboard nor seen what is due.
  if (ranOutOfTime) await startDue(job.overtime(), allowed);
  else await startDue(job, allowed, report.next);
}

/** The run's own work is done and saved by now, so what goes wrong here is only a warning. */
export async function startDue(
  { context, workflows }: Dispatcher,
  allowed: readonly Stage[],
  known?: readonly Step[],
): Promise<void> {
  const { forge, log, signal, dryRun } = context;
  if (dryRun || signal.aborted) return;
  try {
    const stages = dueStages(known ?? (await conclude(context, null))).filter((stage) => allowed.includes(stage));
    if (stages.length === 0) return;
    const { name: branch } = await forge.code.defaultBranch();
    await dispatchFromJob({ workflows, branch, stages, log, now: context.now() });
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    log.warn(`The next stages were not started, and wait for the next event or the weekly run. ${error.message}`);
  }
}
