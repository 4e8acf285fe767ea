import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addUsage, isStoredAnswer } from "../campaign/ledger.ts";
import { InputError } from "../core/errors.ts";
import { isRecord, parseRecord } from "../core/json.ts";
import { NO_USAGE } from "../model/model.ts";
import type { StageContext, StageInput } from "../stages/context.ts";
import { judge } from "../stages/judge.ts";
import type { StageReport } from "../stages/report.ts";
import { type Handover, judgeShard, parseShard, takeHandovers } from "../stages/shard.ts";

export interface Sharding extends StageInput {
  /** "2/4". Without it, this is the run that files. */
  readonly shard?: string;
  /** The folder in which shards leave their answers. */
  readonly answers?: string;
}

export async function judgeWithShards(
  context: StageContext,
  { shard, answers: folder, label }: Sharding,
): Promise<StageReport> {
  if (!folder)
    throw new InputError("A shard needs a folder for its answers. Name one, and give it to the judge that files too.");
  if (!shard) {
    await takeHandovers(context, readHandovers(folder));
    return judge(context, { label });
  }
  const share = parseShard(shard);
  const file = join(folder, `shard-${share.index}-of-${share.of}.jsonl`);
  mkdirSync(folder, { recursive: true });
  return judgeShard(context, { label }, share, (handover) => appendFileSync(file, `${JSON.stringify(handover)}\n`));
}

/** A lost shard, or the cut-off last line of a killed one, costs only the time to ask again. */
function readHandovers(folder: string): Handover[] {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const lines = files
    .filter((file) => /shard-\d+-of-\d+\.jsonl$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"));
  return lines.flatMap((line) => {
    const { label, answers, usage } = parseRecord(line) ?? {};
    if (typeof label !== "string" || !Array.isArray(answers) || !isRecord(usage)) return [];
    return { label, answers: answers.filter(isStoredAnswer), usage: addUsage(NO_USAGE, usage) };
  });
}
