import { judgeObstacle } from "../campaign/next.ts";
import { isPending } from "../campaign/snapshot/row.ts";
import { describeNotChecked } from "../checks/report-of.ts";
import { PageError } from "../core/errors.ts";
import { onDemand } from "../core/on-demand.ts";
import { BudgetSpent } from "../model/errors.ts";
import type { StageContext, StageInput } from "./context.ts";
import { assessInOrder } from "./judge/assess.ts";
import { issueFiler } from "./judge/file-issue.ts";
import { progressWriter } from "./judge/progress-writer.ts";
import type { StageReport } from "./report.ts";
import type { CampaignRun } from "./run/campaign-run.ts";
import { eachCampaign } from "./run/each-campaign.ts";
import { holdToBudget } from "./usage/campaign-budget.ts";

const replan = onDemand(async () => (await import("./judge/replan.ts")).replan);
const openAuditContext = onDemand(async () => (await import("./audit/audit-context.ts")).openAuditContext);
const queueOf = onDemand(async () => (await import("./judge/queue.ts")).queueOf);

/** Decides each pending page, files one issue for each that needs work, and records the rows as it goes. */
export function judge(context: StageContext, input: StageInput = {}): Promise<StageReport> {
  return eachCampaign(context, "judge", input, judgeCampaign);
}

async function judgeCampaign(run: CampaignRun): Promise<void> {
  const { context } = run;
  const campaign = run.campaign.replan ? await replan(run) : run.campaign;
  const obstacle = judgeObstacle(campaign);
  if (obstacle) return run.record("idle", obstacle);

  await context.forge.tracker.assertCanCreate("issues");
  const auditContext = await openAuditContext(context, campaign, campaign.rows.filter(isPending));
  const progress = progressWriter(run, campaign);
  const fileIssue = issueFiler(run, campaign, auditContext);
  const release = holdToBudget(context.models, campaign.repository.config, campaign.ledger.usage.calls);
  const queue = await queueOf(context, campaign, auditContext.site);

  try {
    for await (const assessment of assessInOrder(context, campaign, auditContext, queue)) {
      await progress.record(assessment, await fileIssue(assessment));
    }
  } catch (error) {
    // A budget that was spent on nothing but failures is no success.
    if (!(error instanceof BudgetSpent && progress.allFailed())) throw error;
  } finally {
    release();
    await progress.close();
  }
  for (const line of describeNotChecked(auditContext.auditor.notChecked)) context.log.info(line);
  if (progress.allFailed()) throw new PageError("No page that was tried got a verdict. The warnings say why.");
}
