import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { ContentHawkError, InputError, Interrupted } from "../../core/errors.ts";
import { escapeLog, withoutSecrets } from "../../core/escape.ts";
import { stopSignal } from "../../core/stop-signal.ts";
import { wholeNumber } from "../../core/whole-number.ts";
import type { Command, Output, Shell } from "./command.ts";
import { statOf } from "./stat.ts";
import { terminalLog } from "./terminal.ts";

/** Runs a command and prints what it came to. It is the one place where an error becomes an exit code. */
export async function execute(
  command: Command,
  flags: { readonly C?: string; readonly json?: boolean },
): Promise<number> {
  // V8 would let the heap grow to four times what is in use, which doubles the memory of a long run.
  setFlagsFromString("--heap-growing-percent=40");
  const { env, stdin, stdout, stderr } = process;
  const log = terminalLog(stderr, env);
  try {
    const shell: Shell = {
      directory: folderAt(flags.C ?? "."),
      env,
      log,
      signal: stopSignal(),
      interactive: !!stdin.isTTY && !!stdout.isTTY,
    };
    const output = await (await command.load())(withNumbers(command, flags) as never, shell);
    log.clear();
    if (output) stdout.write(printed(output, flags.json === true));
    for (const failure of output?.failures ?? []) log.error(failure);
    return output?.failed || output?.failures?.length ? 1 : 0;
  } catch (error) {
    if (error instanceof Interrupted) {
      log.info(`Stopped early. ${error.message}`);
      return 0;
    }
    log.error(
      error instanceof ContentHawkError
        ? error.message
        : `This is a fault in ContentHawk. Please report it.\n${stackOf(error)}`,
    );
    return error instanceof InputError ? 2 : 1;
  }
}

function withNumbers({ flags = [] }: Command, given: Readonly<Record<string, unknown>>): object {
  const numbers = flags.flatMap(([usage]) => {
    const [, flag] = /^(--\S+) <number>$/.exec(usage) ?? [];
    const key = flag?.slice(2).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return flag && key && key in given ? [[key, wholeNumber(flag, String(given[key]))]] : [];
  });
  return { ...given, ...Object.fromEntries(numbers) };
}

function stackOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

function folderAt(path: string): string {
  if (statOf(path)?.isDirectory()) return resolve(path);
  throw new InputError(`-C names "${path}", which is not a folder. Check the path.`);
}

function printed({ json, text, commands = [] }: Output, asJson: boolean): string {
  // An escape is the same JSON, and is no command to an Actions runner.
  if (asJson) return `${JSON.stringify(json, null, 2).replaceAll("##[", "#\\u0023[")}\n`;
  return [withoutSecrets(escapeLog(text), process.env).trimEnd(), ...commands]
    .filter(Boolean)
    .map((line) => `${line}\n`)
    .join("");
}
