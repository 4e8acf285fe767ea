import type { Command } from "../command.ts";
import { REPO_FLAG } from "./flags.ts";

export const coverage: Command = {
  usage: "coverage",
  summary: "Show what was never audited, thinly or too long ago, and what to audit next",
  flags: [
    ["--output <file>", "also write the full report, as Markdown"],
    ["--transcripts <path>", "Codex rollouts or OpenCode exports, to see which pages agents read"],
    REPO_FLAG,
  ],
  load: async () => (await import("../handlers/coverage.ts")).runCoverage,
};
