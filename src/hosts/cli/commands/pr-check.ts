import type { Command } from "../command.ts";

export const prCheck: Command = {
  usage: "pr-check <base>",
  summary: "Show the links and references to code that this branch breaks, since a commit such as main",
  load: async () => (await import("../handlers/pr-check.ts")).prCheckCommand,
};
