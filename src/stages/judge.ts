import { PageError } from "../base/errors.ts";
import { onDemand } from "../base/on-demand.ts";
import { headroom, judgeObstacle } from "../campaign/next.ts";
import type { Context, StageInput } from "./context.ts";
import { assessInOrder } from "./judge/assess.ts";
import { openLogbook } from "./judge/logbook.ts";
import { settler } from "./judge/settle.ts";
import type { Report } from "./report.ts";
import { eachCampaign, type Turn } from "./support/run.ts";

const replan = onDemand(async () => (await import("./judge/replan.ts")).replan);
const openDesk = onDemand(async () => (await import("./support/desk.ts")).openDesk);
const queueOf = onDemand(async () => (await import("./judge/queue.ts")).queueOf);

/** Decides each pending page, files one issue for each that needs work, and records the rows as it goes. */
export function judge(context: Context, input: StageInput = {}): Promise<Report> {
  return eachCampaign(context, "judge", input, judgeCampaign);
}

async function judgeCampaign(turn: Turn): Promise<void> {
  const { context } = turn;
  const campaign = turn.campaign.replan ? await replan(turn) : turn.campaign;
  const obstacle = judgeObstacle(campaign);
  if (obstacle) return turn.tell("idle", obstacle);

  await context.forge.tracker.assertCanCreate("issues");
  const desk = await openDesk(context, campaign);
  const logbook = openLogbook(turn, campaign);
  const settle = settler(turn, campaign, desk);
  const queue = await queueOf(context, campaign, desk.site);

  try {
    for await (const assessment of assessInOrder(context, desk, queue, headroom(campaign))) {
      await logbook.record(assessment, await settle(assessment));
    }
  } finally {
    await logbook.close();
  }
  if (logbook.allFailed()) throw new PageError("No page that was tried got a verdict. The warnings say why.");
}
