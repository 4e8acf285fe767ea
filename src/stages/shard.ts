// Judging on several machines. Shards only ask the model; one judge then files and records from their answers.

import { addUsage, amendLedger } from "../campaign/ledger.ts";
import { judgeObstacle } from "../campaign/next.ts";
import { observe } from "../campaign/observe.ts";
import type { Campaign } from "../campaign/state.ts";
import { InputError, Interrupted } from "../core/errors.ts";
import { count } from "../core/text.ts";
import { dryForge } from "../forge/dry-forge.ts";
import { NO_USAGE, type StoredAnswer, type Usage } from "../model/model.ts";
import { openAuditContext } from "./audit/audit-context.ts";
import type { StageContext, StageInput } from "./context.ts";
import { assessInOrder } from "./judge/assess.ts";
import { queueOf } from "./judge/queue.ts";
import type { StageReport } from "./report.ts";
import { actionOf, reportBuilder } from "./run/campaign-run.ts";
import { holdToBudget } from "./usage/campaign-budget.ts";

export interface Shard {
  /** From 1 to `of`. */
  readonly index: number;
  readonly of: number;
}

/** What a shard paid for since it last handed something over. */
export interface Handover {
  readonly label: string;
  readonly answers: readonly StoredAnswer[];
  readonly usage: Usage;
}

export function parseShard(text: string): Shard {
  const [, index = 0, of = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= of) return { index, of };
  throw new InputError(`The shard is "${text}". Give its number and how many there are, as in 2/4.`);
}

/** Assesses every nth pending page, and writes nothing to the forge. */
export async function judgeShard(
  writer: StageContext,
  { label }: StageInput,
  shard: Shard,
  handOver: (handover: Handover) => void,
): Promise<StageReport> {
  const context = { ...writer, forge: dryForge(writer.forge) };
  const builder = reportBuilder(context, "judge");
  try {
    for (const campaign of (await observe(context, { only: label })).campaigns.filter(isWorthSharing)) {
      const assessed = await assessShare(context, campaign, shard, handOver);
      builder.deeds.push(
        actionOf(campaign.label, "recorded", `shard ${shard.index} of ${shard.of} assessed ${count(assessed, "page")}`),
      );
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    builder.stopped = error.message;
  }
  return builder.report([]);
}

function isWorthSharing(campaign: Campaign): boolean {
  const { working, foreign, ledger, replan } = campaign;
  return working.task.kind === "model" && !foreign && !ledger.paused && !replan && !judgeObstacle(campaign);
}

async function assessShare(
  context: StageContext,
  campaign: Campaign,
  { index, of }: Shard,
  handOver: (handover: Handover) => void,
): Promise<number> {
  const { answers, models } = context;
  const auditContext = await openAuditContext(context, campaign, campaign.rows);
  const release = holdToBudget(models, campaign.repository.config, campaign.ledger.usage.calls, of);
  const share = queueOf(context, campaign, auditContext.site).filter((_, position) => position % of === index - 1);
  let [assessed, handed] = [0, models.usage()];
  answers.load(campaign.ledger.answers);

  try {
    for await (const _ of assessInOrder(context, campaign, auditContext, share)) {
      const total = models.usage();
      handOver({ label: campaign.label, answers: answers.drain(), usage: addUsage(total, handed, -1) });
      [assessed, handed] = [assessed + 1, total];
    }
  } finally {
    release();
  }
  return assessed;
}

/** Puts the shards' answers in their campaigns' ledgers, where the judge finds them. */
export async function takeHandovers(context: StageContext, handovers: readonly Handover[]): Promise<void> {
  if (handovers.length === 0) return;
  for (const { label, ledger } of (await observe(context)).campaigns) {
    const own = handovers.filter((handover) => handover.label === label);
    const known = new Set(ledger.answers.map(({ key }) => key));
    const fresh = own.flatMap(({ answers }) => answers).filter(({ key }) => !known.has(key));
    context.answers.load(fresh);
    if (fresh.length === 0) continue;
    const spent = own.reduce((total, { usage }) => addUsage(total, usage), NO_USAGE);
    await amendLedger(context.forge.code, label, ledger, ({ answers, usage }) => ({
      answers: [...answers, ...fresh],
      usage: addUsage(usage, spent),
    }));
  }
}
