import type { Command } from "../command.ts";

export const serve: Command = {
  usage: "serve",
  summary: "Run the GitHub App, which advances campaigns as things happen",
  flags: [
    ["--register <url>", "first register a new App, which GitHub will reach at this address"],
    ["--org <name>", "with --register: the organisation that will own the App"],
  ],
  load: async () => (await import("../handlers/serve.ts")).runServe,
};
