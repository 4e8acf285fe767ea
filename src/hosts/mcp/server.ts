import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { ContentHawkError, InputError } from "../../core/errors.ts";
import { readBuiltIn } from "../../plan/english/intent.ts";
import type { Output, Shell } from "../cli/command.ts";
import { previewCommand } from "../cli/handlers/preview.ts";
import { runCommand } from "../cli/handlers/run.ts";
import { detectiveCommand } from "../cli/handlers/stage.ts";
import { statusCommand } from "../cli/handlers/status.ts";
import { merge, show } from "../cli/handlers/tracker.ts";
import { openRelay, type Relay } from "./relay.ts";
import { openReplies } from "./replies.ts";
import { openHandout } from "./tasks.ts";

const REPO = z.string().optional().describe("owner/name, to work on GitHub with GITHUB_TOKEN. Local by default.");
const NUMBER = z.number().int().positive().describe("An issue's or a PR's number in the local tracker");
const ANSWER = {
  id: z.number().int().describe("The task's id"),
  answer: z.looseObject({}).describe("As the task's answerSchema says. Leave out fields that are empty."),
};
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
  "and any tasks under `more` in one call of submit_answer. Instructions and schemas are sent once: if you have " +
  "lost them, call next_task. When it says `working`, call next_task. A `result` ends the step. Where it names a command, " +
  "use the tool: next_task for run, show_item for show, and merge_pull for merge.";

/** The command line's own commands as tools, with the agent in the model's place. */
export function createMcpServer(host: Shell): { server: McpServer; relay: Relay<Output> } {
  const server = new McpServer({ name: "contenthawk", version: manifest.version }, { instructions: INSTRUCTIONS });
  const relay = openRelay<Output>();
  const handout = openHandout();
  const { note, reply } = openReplies(handout, host.env);
  const shell: Shell = { ...host, interactive: false, log: { info: note, warn: note, progress() {} } };

  const atOnce = (command: () => Promise<Output>): Promise<CallToolResult> =>
    reply(async () => ({ result: await command() }));
  const withAgent = (command: (agentShell: Shell) => Promise<Output>): Promise<CallToolResult> =>
    reply(async () => {
      handout.forget();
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
      description:
        "Gives the next pages to judge or fix, with their instructions in full, or says what the campaigns wait for.",
      inputSchema: { repo: REPO },
      annotations: additive,
    },
    (flags) => {
      handout.forget();
      return relay.busy() ? reply(relay.step) : withAgent((agentShell) => runCommand(flags, agentShell));
    },
  );
  server.registerTool(
    "submit_answer",
    {
      description:
        "Answers tasks, and gives the next. An answer that fails verification is refused, and its task stays open.",
      inputSchema: { ...ANSWER, more: z.array(z.object(ANSWER)).optional().describe("The answers to further tasks") },
      annotations: additive,
    },
    ({ more = [], ...first }) => reply(() => submit(relay, [first, ...more]).then(relay.step)),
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

/** Takes each answer that passes. The error names the others, whose tasks the agent still has before it. */
async function submit(relay: Relay<Output>, answers: readonly { id: number; answer: unknown }[]): Promise<void> {
  const refusals: string[] = [];
  for (const { id, answer } of answers) {
    await relay.answer(id, answer).catch((error: unknown) => {
      if (!(error instanceof ContentHawkError)) throw error;
      refusals.push(`The answer to task ${id} was refused. ${error.message}`);
    });
  }
  if (refusals.length === 0) return;
  const others = refusals.length < answers.length ? ["The other answers were taken."] : [];
  throw new InputError([...refusals, ...others].join("\n\n"));
}
