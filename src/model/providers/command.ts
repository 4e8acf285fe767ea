import { existsSync } from "node:fs";
import type { ModelSettings } from "../settings.ts";
import { runProgram } from "./program.ts";
import type { Send } from "./provider.ts";

/** Any program that reads a prompt on standard input and writes its answer to standard output. */
export function connectCommand({ id, env, variables }: ModelSettings): Send {
  const program = {
    words: existsSync(id) ? [id] : splitCommand(id),
    env,
    remedy: `Install it, or give its full path in ${variables.model}.`,
  };
  return async (request, signal) => {
    const { output, failure } = await runProgram(program, request, signal);
    if (failure) throw failure;
    return { text: output };
  };
}

/** Quotes group words. A backslash is an ordinary character, as in a Windows path. */
export function splitCommand(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
