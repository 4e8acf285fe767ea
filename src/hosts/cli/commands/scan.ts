import type { Command } from "../command.ts";

export const scan: Command = {
  usage: "scan",
  summary: "Sort pages by their quality score, and rank them for a task",
  flags: [
    ["--task <text>", "what the pages are wanted for"],
    ["--dir <folder>", "the folder to scan", "."],
    ["--threshold <score>", "the least quality that passes, from 0 to 1", "0.70"],
    ["--output <file>", "also write the JSON to this file"],
  ],
  load: async () => (await import("../handlers/scan.ts")).runScan,
};
