import { readFileSync } from "node:fs";
import * as core from "@actions/core";
import { readInstruction } from "../../campaign/instruction.ts";
import { STAGES } from "../../campaign/names.ts";
import { InputError } from "../../core/errors.ts";
import { answerCommand } from "../app/commands.ts";
import type { CommandComment } from "../app/work.ts";
import { startDue } from "./hand-on.ts";
import { openJob, switchInput } from "./job.ts";
import { actionLog } from "./log.ts";

interface CommentEvent {
  readonly action: string;
  readonly issue: { readonly number: number };
  readonly comment: {
    readonly id: number;
    readonly body: string;
    readonly user: { readonly login: string; readonly type: string } | null;
  };
}

/** It answers as the App does, so that where both are installed only the first one answers. */
export async function steer(): Promise<void> {
  const dispatches = switchInput("dispatch_next");
  const command = commandInEvent();
  const job = openJob();
  const answered = command !== null && (await answerCommand(job.context, job.claim, command));
  core.setOutput("answered", answered && !job.context.dryRun);
  if (!answered) return actionLog.info("The comment holds no new command from someone with write access.");
  actionLog.info(`${job.context.dryRun ? "Would answer" : "Answered"} the command on #${command.number}.`);
  if (dispatches) await startDue(job, STAGES);
}

function commandInEvent(): CommandComment | null {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path } = process.env;
  if (name !== "issue_comment" || !path)
    throw new InputError('This action reads a comment. Run it in a workflow with "on: issue_comment".');
  const { action, issue, comment }: CommentEvent = JSON.parse(readFileSync(path, "utf8"));
  const { id, body, user } = comment;
  const isCommand = readInstruction(body) !== null || /^\/contenthawk(\s|$)/i.test(body);
  // Others with write access can edit a comment, and it keeps its author.
  if (action !== "created" || !user || user.type === "Bot" || !isCommand) return null;
  return { id, number: issue.number, author: { login: user.login, isBot: false }, body };
}
