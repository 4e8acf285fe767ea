import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer } from "../../mcp/server.ts";
import type { Shell } from "../command.ts";

/** Serves until the client hangs up, and then saves what the agent had answered. */
export async function mcpCommand(_flags: object, shell: Shell): Promise<undefined> {
  const { server, relay } = createMcpServer(shell);
  await server.connect(new StdioServerTransport());
  await Promise.race([once(process.stdin, "end"), once(shell.signal, "abort")]);
  await relay.stop();
  await server.close();
}
