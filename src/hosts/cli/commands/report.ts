import type { Command } from "../command.ts";
import { REPO_FLAG } from "./flags.ts";

export const report: Command = {
  usage: "report",
  summary: "Write one HTML page on all campaigns: progress, coverage, findings and diffs",
  flags: [["--output <file>", "where to write the page", "contenthawk-report.html"], REPO_FLAG],
  load: async () => (await import("../handlers/report.ts")).runReport,
};
