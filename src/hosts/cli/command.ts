import type { Log } from "../../base/log.ts";
import type { Model } from "../../model/model.ts";

/** What a command may know of the process that runs it. */
export interface Shell {
  /** The absolute path that `-C` names, or the working directory. */
  readonly directory: string;
  readonly env: NodeJS.ProcessEnv;
  /** Standard error. */
  readonly log: Log;
  /** Aborts on SIGINT and SIGTERM. */
  readonly signal: AbortSignal;
  /** A person is at a terminal, and can be asked. */
  readonly interactive: boolean;
  /** Answers in place of any configured model. */
  readonly override?: Model;
}

/** A command's result, of which one form goes to standard output. */
export interface Output {
  readonly json: unknown;
  /** Made inert before it is printed. */
  readonly text: string;
  /** Lines for an Actions runner to obey, printed after the text as they are. */
  readonly commands?: readonly string[];
  /** The command exits with 1. */
  readonly failed?: boolean;
  /** Errors to print, which also make it exit with 1. */
  readonly failures?: readonly string[];
}

/** Commander's flags: the usage, the help, and a default if there is one. */
export type Flag = readonly [usage: string, help: string, fallback?: string];

/** Enough to print the help. The code is loaded only when the command runs, which keeps the program quick to start. */
export interface Command {
  /** The name, and any operands: `show <number>`. */
  readonly usage: string;
  readonly summary: string;
  readonly flags?: readonly Flag[];
  /** `flags` holds the operands too, by name. Values are strings, or true for a switch. */
  load(): Promise<(flags: never, shell: Shell) => Promise<Output | undefined>>;
}
