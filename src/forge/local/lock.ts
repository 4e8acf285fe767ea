import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PassingError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { unwritable } from "./json-file.ts";

/** A holder touches its lock every few seconds. One that was killed blocks the others for this long. */
const STALE_MS = 8_000;
/** The slowest write, a merge, takes well under a second on 10,000 pages. */
const MAX_WAIT_TO_WRITE_MS = 60_000;
const POLL_MS = 20;

/** Runs the work alone among all processes, in order of asking within this one. The work must not wait for anything. */
export type Exclusively = <T>(work: () => T) => Promise<T>;

type Release = () => Promise<void>;

export function lockOn(directory: string): Exclusively {
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = queue.then(() => {
      const deadline = Date.now() + MAX_WAIT_TO_WRITE_MS;
      const file = join(directory, "tracker.lock");
      return withLock(directory, "tracker", work, () => {
        if (Date.now() < deadline) return;
        throw new PassingError(`The local tracker stayed locked. If no other ContentHawk is running, remove ${file}.`);
      });
    });
    queue = turn.catch(() => {});
    return turn;
  };
}

/** Runs the work once no other process is running stages. Overlapping is safe, but would pay a model twice. */
export function afterOtherRuns<T>(
  gitDirectory: string,
  { log, signal }: { log: Log; signal: AbortSignal },
  work: () => Promise<T>,
): Promise<T> {
  let hasWaited = false;
  // It is outside the tracker's folder, which a run that writes nothing must not create.
  return withLock(gitDirectory, "contenthawk-runs", work, () => {
    if (!hasWaited) log.info("Waiting for another run in this repository to finish.");
    hasWaited = true;
    signal.throwIfAborted();
  });
}

/** `onWait` is called whenever the lock is found taken, and gives up by throwing. */
async function withLock<T>(directory: string, name: string, work: () => T, onWait: () => void): Promise<Awaited<T>> {
  // Two processes that found the lock stale at the same moment could both take it, so they queue for it first.
  const leaveQueue = await take(directory, `${name}-queue.lock`, onWait);
  const release = await take(directory, `${name}.lock`, onWait).finally(leaveQueue);
  try {
    return await work();
  } finally {
    await release();
  }
}

async function take(directory: string, name: string, onWait: () => void): Promise<Release> {
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = join(directory, name);
  const options = { lockfilePath, stale: STALE_MS, realpath: false, onCompromised() {} };
  for (; ; await sleep(POLL_MS)) {
    try {
      mkdirSync(directory, { recursive: true });
      const release = await lockfile.lock(lockfilePath, options);
      // The work is done by then, and a lock that is left behind goes stale.
      return () => release().catch(() => {});
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "ELOCKED")) throw unwritable(directory, error);
    }
    onWait();
  }
}
