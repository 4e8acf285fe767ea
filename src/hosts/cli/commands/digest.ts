import type { Command } from "../command.ts";
import { MODEL_FLAGS } from "./flags.ts";

export const digest: Command = {
  usage: "digest",
  summary: "Consolidate a folder of Markdown reports into one summary",
  flags: [
    ["--input <folder>", "the reports: every .md file in this folder"],
    ["--output <folder>", "where to write the summary"],
    ["--priorities <text>", "planning, review, investigation, call-tracing, audit, or what to keep in your own words"],
    ["--name <file>", "the summary's file name", "consolidated.md"],
    ...MODEL_FLAGS,
  ],
  load: async () => (await import("../handlers/digest.ts")).runDigest,
};
