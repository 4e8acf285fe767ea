import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PassingError } from "../../core/errors.ts";
import { unwritable } from "./json-file.ts";

/** How long a killed holder blocks the rest. The slowest holder, a merge, takes well under a second on 10,000 pages. */
const STALE_MS = 8_000;
const PATIENCE_MS = 60_000;
const POLL_MS = 20;

/** Runs the work alone among all processes, in order of asking within this one. The work must not wait for anything. */
export type Exclusively = <T>(work: () => T) => Promise<T>;

type Release = () => Promise<void>;

export function lockOn(directory: string): Exclusively {
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = queue.then(async () => {
      const release = await acquire(directory);
      try {
        return work();
      } finally {
        await release();
      }
    });
    queue = turn.catch(() => {});
    return turn;
  };
}

/** Two processes that found the lock stale at the same moment could both take it, so they go up to it one at a time. */
async function acquire(directory: string): Promise<Release> {
  const leaveQueue = await take(directory, "queue.lock");
  try {
    return await take(directory, "tracker.lock");
  } finally {
    await leaveQueue();
  }
}

async function take(directory: string, name: string): Promise<Release> {
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = join(directory, name);
  const options = { lockfilePath, stale: STALE_MS, realpath: false, onCompromised() {} };
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(POLL_MS)) {
    try {
      mkdirSync(directory, { recursive: true });
      const release = await lockfile.lock(lockfilePath, options);
      // The work is done by then, and a lock that is left behind goes stale.
      return () => release().catch(() => {});
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "ELOCKED")) throw unwritable(directory, error);
    }
  }
  throw new PassingError(
    `The local tracker stayed locked. If no other ContentHawk is running, remove ${lockfilePath}.`,
  );
}
