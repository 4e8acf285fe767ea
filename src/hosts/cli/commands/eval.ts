import type { Command } from "../command.ts";

export const evaluate: Command = {
  usage: "eval",
  summary: "Score a model on pages whose right verdicts are known",
  flags: [
    ["--cases <folder>", "a folder of cases (default: those that come with ContentHawk)"],
    ["--model <provider:model-id>", "the model to score (default: CONTENTHAWK_MODEL)"],
    ["--model-url <url>", "its base URL (default: CONTENTHAWK_MODEL_URL)"],
    ["--max-model-calls <number>", "stop after this many calls, and score what is done"],
    ["--concurrency <number>", "model calls in flight", "8"],
    ["--judge-only", "try no fixes"],
  ],
  load: async () => (await import("../handlers/eval.ts")).runEval,
};
