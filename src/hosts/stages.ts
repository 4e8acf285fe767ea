import type { Stage } from "../campaign/names.ts";
import type { Context, StageInput } from "../stages/context.ts";
import type { Report } from "../stages/report.ts";
import type { Sharding } from "./sharding.ts";

export type LaterStage = Exclude<Stage, "detective">;

const LOADERS: Readonly<Record<LaterStage, () => Promise<(context: Context, input: StageInput) => Promise<Report>>>> = {
  judge: async () => (await import("../stages/judge.ts")).judge,
  "pr-creator": async () => (await import("../stages/pr-creator.ts")).prCreator,
  fixer: async () => (await import("../stages/fixer.ts")).fixer,
  "snapshot-done": async () => (await import("../stages/snapshot-done.ts")).snapshotDone,
};

/** Loads only the stage that runs. */
export async function runStage(stage: LaterStage, context: Context, input: Sharding = {}): Promise<Report> {
  if (stage === "judge" && (input.shard || input.answers))
    return (await import("./sharding.ts")).judgeWithShards(context, input);
  return (await LOADERS[stage]())(context, input);
}
