import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../../core/log.ts";
import type { Git } from "../../git/git.ts";

const POLL_MS = 100;
const HEARTBEAT_MS = 5_000;
/** A dead holder's process id may be given to another program. */
const SILENCE_MS = 30_000;

/**
 * Runs the work once no other process is running stages in this repository. Overlapping is safe, but files each issue
 * twice and pays a model twice. So this is a courtesy: whatever goes wrong with the file, the work goes ahead.
 */
export async function afterOtherRuns<T>(
  git: Git,
  { log, signal }: { log: Log; signal: AbortSignal },
  work: () => Promise<T>,
): Promise<T> {
  const file = join(git.gitDirectory, "contenthawk-run.lock");
  for (let polls = 0; !claim(file); polls++) {
    if (polls === 0) log.info("Waiting for another run in this repository to finish.");
    await sleep(POLL_MS);
    signal.throwIfAborted();
  }
  const heartbeat = setInterval(() => orElse(undefined, () => utimesSync(file, new Date(), new Date())), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    orElse(undefined, () => rmSync(file));
  }
}

function claim(file: string): boolean {
  const create = (flag: string): boolean => {
    writeFileSync(file, String(process.pid), { flag });
    return true;
  };
  return orElse(false, () => create("wx")) || (!orElse(false, () => isHeld(file)) && orElse(true, () => create("w")));
}

/** Signal 0 only asks whether the process exists. A file that is still empty names process 0, which always does. */
function isHeld(file: string): boolean {
  return Date.now() - statSync(file).mtimeMs < SILENCE_MS && process.kill(Number(readFileSync(file, "utf8")), 0);
}

function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
