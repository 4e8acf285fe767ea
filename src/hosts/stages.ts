import { onDemand } from "../base/on-demand.ts";
import type { Stage } from "../campaign/names.ts";
import type { Context, StageInput } from "../stages/context.ts";
import type { Report } from "../stages/report.ts";
import type { Sharding } from "./sharding.ts";

export type LaterStage = Exclude<Stage, "detective">;

const STAGES: Readonly<Record<LaterStage, (context: Context, input: StageInput) => Promise<Report>>> = {
  judge: onDemand(async () => (await import("../stages/judge.ts")).judge),
  "pr-creator": onDemand(async () => (await import("../stages/pr-creator.ts")).prCreator),
  fixer: onDemand(async () => (await import("../stages/fixer.ts")).fixer),
  "snapshot-done": onDemand(async () => (await import("../stages/snapshot-done.ts")).snapshotDone),
};
const judgeWithShards = onDemand(async () => (await import("./sharding.ts")).judgeWithShards);

export function runStage(stage: LaterStage, context: Context, input: Sharding = {}): Promise<Report> {
  const isShared = stage === "judge" && (input.shard || input.answers);
  return (isShared ? judgeWithShards : STAGES[stage])(context, input);
}
