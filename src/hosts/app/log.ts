import { ContentHawkError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";

/**
 * Names the subject in each line. The terminal's log gives a warning once in a process's life, and remembers it for as
 * long, so a server's warnings pass as plain lines, each once for this subject's one piece of work.
 */
export function logAbout(subject: string, log: Log): Log {
  const warned = new Set<string>();
  return {
    info: (message) => log.info(`${subject}: ${message}`),
    warn(message) {
      if (!warned.has(message)) log.info(`warning: ${subject}: ${message}`);
      warned.add(message);
    },
    progress() {},
  };
}

/** No failure may end a server, so each piece of work runs in this. Null if it failed. */
export async function attempt<T>(log: Log, work: () => Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    const fault = `This is a fault in ContentHawk. Please report it.\n${error instanceof Error ? error.stack : error}`;
    log.warn(error instanceof ContentHawkError ? error.message : fault);
    return null;
  }
}
