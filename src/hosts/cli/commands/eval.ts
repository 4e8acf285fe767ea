import type { Command } from "../command.ts";
import { MODEL_FLAGS } from "./flags.ts";

export const evaluate: Command = {
  usage: "eval",
  summary: "Score a model on pages whose right verdicts are known",
  flags: [
    ["--cases <folder>", "a folder of cases (default: those that come with ContentHawk)"],
    ...MODEL_FLAGS,
    ["--concurrency <number>", "model calls in flight", "8"],
    ["--judge-only", "try no fixes"],
  ],
  load: async () => (await import("../handlers/eval.ts")).runEval,
};
