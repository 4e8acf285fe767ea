// A command's reply is also its record: whichever replica sees the command again finds the reply, and leaves it.

import { VERBS } from "../../campaign/instruction.ts";
import { blocks, bullets } from "../../campaign/text/markdown.ts";
import { ContentHawkError, InputError } from "../../core/errors.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import type { Comment } from "../../forge/forge.ts";
import type { Claim } from "../../forge/github/claims.ts";
import type { StageContext } from "../../stages/context.ts";
import type { Action } from "../../stages/report.ts";
import { obeyComment } from "../../stages/steer.ts";
import type { CommandComment } from "./work.ts";

const ANSWERED_WITHIN_MS = 10 * 60_000;
const ANSWER = /^<!-- contenthawk:answer-(\d+) -->/;
const UNKNOWN = `That is not a command. After \`/contenthawk\`, write one of ${VERBS.map(escapeCode).join(", ")}.`;
const OVERTAKEN = "This command arrived after a later one here, so it was not carried out. Give it again if it stands.";

/** Carries a command out and replies. False if it was let be: a stranger's, or one that another process took. */
export async function answerCommand(context: StageContext, claim: Claim, command: CommandComment): Promise<boolean> {
  const { tracker } = context.forge;
  if (!(await tracker.canWrite(command.author.login))) return false;
  const answered = (await tracker.comments(command.number)).flatMap(commandAnsweredBy);
  if (answered.includes(command.id)) return false;
  if (!context.dryRun && !(await claim(`command ${command.id}`, ANSWERED_WITHIN_MS))) return false;

  const reply = answered.some((id) => id > command.id) ? OVERTAKEN : await obey(context, command);
  await tracker.comment(command.number, `<!-- contenthawk:answer-${command.id} -->\n${reply}`);
  return true;
}

function commandAnsweredBy({ author, body }: Comment): number[] {
  const id = author.isBot ? ANSWER.exec(body)?.[1] : undefined;
  return id ? [Number(id)] : [];
}

async function obey(context: StageContext, command: CommandComment): Promise<string> {
  try {
    const report = await obeyComment(context, command.number, command);
    if (!report) return UNKNOWN;
    const problems = [...report.failures, ...(report.stopped ? [report.stopped] : [])];
    return blocks(bullets(report.deeds.map(describeDeed), 1500), ...problems.map(unfinished));
  } catch (error) {
    if (!(error instanceof ContentHawkError)) throw error;
    return error instanceof InputError ? `Nothing was changed. ${quoted(error.message)}` : unfinished(error.message);
  }
}

function describeDeed({ label, action, detail, item }: Action): string {
  const subject = item ? `#${item.number}${action === "closed" ? " is closed" : ""}` : escapeCode(label);
  return `${subject}${item && action === "idle" ? "" : ":"} ${quoted(detail)}.`;
}

function unfinished(problem: string): string {
  return `The command was not completed. ${quoted(problem)}`;
}

function quoted(text: string): string {
  return escapeText(clip(text, 600));
}
