import type { Command } from "../command.ts";
import { DRY_RUN_FLAG, MODEL_FLAGS, REPO_FLAG } from "./flags.ts";

export const curate: Command = {
  usage: "curate",
  summary: "Propose house rules from style guides, decision records and declined findings",
  flags: [
    ["--guides <globs>", "the style guides and decision records, if they do not go by the usual names"],
    ["--candidates <globs>", "only reduce the candidates in these JSONL files"],
    ["--output <file>", "where --candidates writes its rules"],
    ["--modules <folders>", "the folders that matter most, separated by commas"],
    ["--domain <text>", "what the project is about, for the model"],
    ...MODEL_FLAGS,
    REPO_FLAG,
    DRY_RUN_FLAG,
  ],
  load: async () => (await import("../handlers/curate.ts")).runCurate,
};
