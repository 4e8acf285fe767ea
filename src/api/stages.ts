import type { Stage } from "../campaign/names.ts";
import { onDemand } from "../core/on-demand.ts";
import type { StageContext, StageInput } from "../stages/context.ts";
import type { StageReport } from "../stages/report.ts";
import type { Sharding } from "./sharding.ts";

export type LaterStage = Exclude<Stage, "detective">;

const STAGES: Readonly<Record<LaterStage, (context: StageContext, input: StageInput) => Promise<StageReport>>> = {
  judge: onDemand(async () => (await import("../stages/judge.ts")).judge),
  "pr-creator": onDemand(async () => (await import("../stages/pr-creator.ts")).prCreator),
  fixer: onDemand(async () => (await import("../stages/fixer.ts")).fixer),
  "snapshot-done": onDemand(async () => (await import("../stages/snapshot-done.ts")).snapshotDone),
};
const judgeWithShards = onDemand(async () => (await import("./sharding.ts")).judgeWithShards);

export function runStage(stage: LaterStage, context: StageContext, input: Sharding = {}): Promise<StageReport> {
  const isShared = stage === "judge" && (input.shard || input.answers);
  return (isShared ? judgeWithShards : STAGES[stage])(context, input);
}
