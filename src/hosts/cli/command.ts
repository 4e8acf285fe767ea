import type { Environment } from "../../api/environment.ts";

/** The log goes to standard error, and the signal aborts on SIGINT and SIGTERM. */
export interface Shell extends Environment {
  /** A person is at a terminal, and can be asked. */
  readonly interactive: boolean;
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

/** The usage, the help, and a default if there is one. `<number>` is read as one, and `<glob...>` may be repeated. */
export type Flag = readonly [usage: string, help: string, fallback?: string];

/** Enough to print the help. The code is loaded only when the command runs, which keeps the program quick to start. */
export interface Command {
  /** The name, and any operands: `show <number>`. */
  readonly usage: string;
  readonly summary: string;
  readonly flags?: readonly Flag[];
  /** `flags` holds the operands too, by name. A switch is true if it is given. */
  load(): Promise<(flags: never, shell: Shell) => Promise<Output | undefined>>;
}
