import type { Command } from "../command.ts";

export const mcp: Command = {
  usage: "mcp",
  summary: "Give a coding agent the campaign tools, over stdio",
  load: async () => (await import("../handlers/mcp.ts")).mcpCommand,
};
