import type { Command } from "../command.ts";

export const checks: Command = {
  usage: "checks [id]",
  summary: "List the checks that need no model, with their options",
  flags: [["--test", "run the examples of the check that is named"]],
  load: async () => (await import("../handlers/checks.ts")).checksCommand,
};
