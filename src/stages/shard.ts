// Judging on several machines. Shards only ask the model; one judge then files and records from their answers.
import { InputError, Interrupted } from "../base/errors.ts";
import { count } from "../base/text.ts";
import { addUsage, amendLedger } from "../campaign/ledger.ts";
import { headroom, judgeObstacle } from "../campaign/next.ts";
import { observe } from "../campaign/observe.ts";
import type { Campaign } from "../campaign/state.ts";
import { NO_USAGE, type StoredAnswer, type Usage } from "../model/model.ts";
import type { Context, StageInput } from "./context.ts";
import { assessInOrder } from "./judge/assess.ts";
import { queueOf } from "./judge/queue.ts";
import type { Report } from "./report.ts";
import { openDesk } from "./support/desk.ts";
import { dryForge } from "./support/dry-forge.ts";
import { deedOf, recorderFor } from "./support/run.ts";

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
  writer: Context,
  { label }: StageInput,
  shard: Shard,
  handOver: (handover: Handover) => void,
): Promise<Report> {
  const context = { ...writer, forge: dryForge(writer.forge) };
  const recorder = recorderFor(context, "judge");
  try {
    for (const campaign of (await observe(context, { only: label })).campaigns.filter(isWorthSharing)) {
      const assessed = await assessShare(context, campaign, shard, handOver);
      recorder.deeds.push(
        deedOf(campaign.label, "recorded", `shard ${shard.index} of ${shard.of} assessed ${count(assessed, "page")}`),
      );
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    recorder.stopped = error.message;
  }
  return recorder.report([]);
}

function isWorthSharing(campaign: Campaign): boolean {
  const { working, foreign, ledger, replan } = campaign;
  return working.task.kind === "model" && !foreign && !ledger.paused && !replan && !judgeObstacle(campaign);
}

async function assessShare(
  context: Context,
  campaign: Campaign,
  { index, of }: Shard,
  handOver: (handover: Handover) => void,
): Promise<number> {
  const { answers, assistants } = context;
  const desk = await openDesk(context, campaign);
  const share = queueOf(context, campaign, desk.site).filter((_, position) => position % of === index - 1);
  let [assessed, handed] = [0, assistants.usage()];
  answers.load(campaign.ledger.answers);

  for await (const _ of assessInOrder(context, desk, share, headroom(campaign))) {
    const total = assistants.usage();
    handOver({ label: campaign.label, answers: answers.drain(), usage: addUsage(total, handed, -1) });
    [assessed, handed] = [assessed + 1, total];
  }
  return assessed;
}

/** Puts the shards' answers in their campaigns' ledgers, where the judge finds them. */
export async function takeHandovers(context: Context, handovers: readonly Handover[]): Promise<void> {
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
