import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { ContentHawkError } from "../../core/errors.ts";
import { withoutSecrets } from "../../core/escape.ts";
import { clip } from "../../core/text.ts";
import type { Output } from "../cli/command.ts";
import type { Step } from "./relay.ts";
import { bytesOf, type Handout, MAX_REPLY_BYTES, MAX_TASK_BYTES } from "./tasks.ts";

const LOG_BYTES = MAX_REPLY_BYTES - MAX_TASK_BYTES;
const MAX_FAILURES = 8;
const FAILURE_BYTES = 1_000;

export interface Replies {
  /** Keeps a line of the log for the next reply. */
  note(message: string): void;
  /** A step as a tool's result, cut to size. A failure that we foresaw is a result too. */
  reply(step: () => Promise<Step<Output>>): Promise<CallToolResult>;
}

export function openReplies(handout: Handout, env: NodeJS.ProcessEnv): Replies {
  const notes: string[] = [];
  const fitted = (text: string, bytes: number): string => withinBytes(withoutSecrets(text, env), bytes);
  const resultOf = (text: string, isError = false): CallToolResult => ({ content: [{ type: "text", text }], isError });

  function describe(step: Step<Output>): CallToolResult {
    const log = fitted([...new Set(notes.splice(0))].join("\n"), LOG_BYTES) || undefined;
    if ("tasks" in step) return resultOf(JSON.stringify({ ...handout.pick(step.tasks), log }));
    if ("working" in step) return resultOf(JSON.stringify({ ...step, log }));
    const failures = (step.result.failures ?? [])
      .slice(0, MAX_FAILURES)
      .map((failure) => fitted(failure, FAILURE_BYTES));
    const result = fitted(step.result.text, MAX_TASK_BYTES - bytesOf(failures));
    return resultOf(JSON.stringify({ result, log, failures }), failures.length > 0);
  }

  return {
    note: (message) => void notes.push(message),
    async reply(step) {
      try {
        return describe(await step());
      } catch (error) {
        if (!(error instanceof ContentHawkError)) throw error;
        return resultOf(fitted(error.message, MAX_TASK_BYTES), true);
      }
    },
  };
}

/** Cut until it takes no more than so many bytes as JSON. */
function withinBytes(text: string, most: number): string {
  const bytes = bytesOf(text);
  return bytes <= most ? text : withinBytes(clip(text, Math.floor((text.length * most) / bytes) - 1), most);
}
