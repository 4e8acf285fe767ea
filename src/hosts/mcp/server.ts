import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { ContentHawkError } from "../../core/errors.ts";
import { withoutSecrets } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import { readBuiltIn } from "../../plan/english/intent.ts";
import type { Output, Shell } from "../cli/command.ts";
import { previewCommand } from "../cli/handlers/preview.ts";
import { runCommand } from "../cli/handlers/run.ts";
import { detectiveCommand } from "../cli/handlers/stage.ts";
import { statusCommand } from "../cli/handlers/status.ts";
import { merge, show } from "../cli/handlers/tracker.ts";
import { openRelay, type Relay, type Step } from "./relay.ts";

/** A result must leave room in the agent's context. A task is never cut. */
const MAX_CHARACTERS = 40_000;

const REPO = z.string().optional().describe("owner/name, to work on GitHub with GITHUB_TOKEN. Local by default.");
const NUMBER = z.number().int().positive().describe("An issue's or a PR's number in the local tracker");
const SENTENCES = {
  intent: z.string().describe("What to look for, and what to do about it"),
  scope: z.string().optional().describe("Which pages. All by default."),
  priority: z.string().optional().describe("In which order. Oldest first by default."),
  issues: z.string().optional().describe('How to file issues, as in "10 per run"'),
  prs: z.string().optional().describe('How to bundle fixes, as in "3 per PR"'),
  label: z.string().optional().describe("Kebab-case. Derived from the intent by default."),
};

const INSTRUCTIONS =
  "ContentHawk audits a Markdown site, with you as its judge and fixer. Whenever a reply holds a `task`, answer it " +
  "with submit_answer. When it says `working`, call next_task. A `result` ends the step. Where it names a command, " +
  "use the tool: next_task for run, show_item for show, and merge_pull for merge.";

/** The command line's own commands as tools, with the agent in the model's place. */
export function createMcpServer(host: Shell): { server: McpServer; relay: Relay<Output> } {
  const server = new McpServer({ name: "contenthawk", version: manifest.version }, { instructions: INSTRUCTIONS });
  const relay = openRelay<Output>();
  const notes: string[] = [];
  const note = (message: string): void => void notes.push(message);
  const shell: Shell = { ...host, interactive: false, log: { info: note, warn: note, progress() {} } };

  async function reply(step: () => Promise<Step<Output>>): Promise<CallToolResult> {
    const text = (content: string): CallToolResult["content"] => [
      { type: "text", text: withoutSecrets(content, host.env) },
    ];
    try {
      const reached = await step();
      const log = clip([...new Set(notes.splice(0))].join("\n"), MAX_CHARACTERS / 4) || undefined;
      if (!("result" in reached))
        return {
          content: [{ type: "text", text: JSON.stringify({ ...reached, log: log && withoutSecrets(log, host.env) }) }],
        };
      const { failures = [], text: result } = reached.result;
      return {
        content: text(JSON.stringify({ result: clip(result, MAX_CHARACTERS), log, failures })),
        isError: failures.length > 0,
      };
    } catch (error) {
      if (!(error instanceof ContentHawkError)) throw error;
      return { content: text(error.message), isError: true };
    }
  }

  const atOnce = (command: () => Promise<Output>): Promise<CallToolResult> =>
    reply(async () => ({ result: await command() }));
  const withAgent = (command: (agentShell: Shell) => Promise<Output>): Promise<CallToolResult> =>
    reply(async () => {
      await relay.begin((override, signal) => command({ ...shell, override, signal }));
      return relay.step();
    });

  const readOnly = { readOnlyHint: true };
  const additive = { destructiveHint: false };
  server.registerTool(
    "preview_campaign",
    {
      description: "Shows how the sentences are read and which pages they mean. Writes nothing.",
      inputSchema: SENTENCES,
      annotations: readOnly,
    },
    (flags) =>
      withAgent((agentShell) =>
        previewCommand({ ...flags, limit: readBuiltIn(flags.intent) ? undefined : 0 }, agentShell),
      ),
  );
  server.registerTool(
    "start_campaign",
    {
      description: "Proposes a campaign in a catalog PR. It starts once that is merged.",
      inputSchema: { ...SENTENCES, repo: REPO },
      annotations: additive,
    },
    (flags) => withAgent((agentShell) => detectiveCommand(flags, agentShell)),
  );
  server.registerTool(
    "next_task",
    {
      description: "Gives the next page to judge or fix, or says what the campaigns wait for.",
      inputSchema: { repo: REPO },
      annotations: additive,
    },
    (flags) => (relay.busy() ? reply(relay.step) : withAgent((agentShell) => runCommand(flags, agentShell))),
  );
  server.registerTool(
    "submit_answer",
    {
      description:
        "Answers a task, and gives the next. An answer that fails verification is refused, and the task stays open.",
      inputSchema: {
        id: z.number().int().describe("The task's id"),
        answer: z.looseObject({}).describe("As the task's answerSchema says"),
      },
      annotations: additive,
    },
    ({ id, answer }) =>
      reply(() => {
        relay.answer(id, answer);
        return relay.step();
      }),
  );
  server.registerTool(
    "campaign_status",
    {
      description: "Shows each campaign's progress, and what it waits for.",
      inputSchema: { repo: REPO },
      annotations: readOnly,
    },
    (flags) => atOnce(() => statusCommand(flags, shell)),
  );
  server.registerTool(
    "show_item",
    {
      description: "Shows a local issue, or a local PR with its diff.",
      inputSchema: { number: NUMBER },
      annotations: readOnly,
    },
    ({ number }) => atOnce(() => show({ number: String(number) }, shell)),
  );
  server.registerTool(
    "merge_pull",
    {
      description: "Merges a local PR into the checked-out branch. Ask the user first.",
      inputSchema: { number: NUMBER },
    },
    ({ number }) => atOnce(() => merge({ number: String(number) }, shell)),
  );
  return { server, relay };
}
