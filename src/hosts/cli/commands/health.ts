import type { Command } from "../command.ts";

export const health: Command = {
  usage: "health",
  summary: "Show what is wrong with a site. It needs no set-up, and writes nothing",
  load: async () => (await import("../handlers/health.ts")).healthCommand,
};
