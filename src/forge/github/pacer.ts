import { setTimeout as delay } from "node:timers/promises";
import { InputError, Interrupted } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count } from "../../core/text.ts";

const HOUR_MS = 3_600_000;
const DEFAULT_INTERVAL_MS = 1000;
const WORTH_MENTIONING_MS = 5000;

/** GitHub allows 500 an hour. Issues and the like stop sooner than git data, so that progress can still be saved. */
const WRITES_PER_HOUR = { content: 420, git: 480 } as const;

/** A read, a write of git data, or any other write. */
export type Traffic = "read" | "git" | "content";

export interface Waiter {
  readonly signal: AbortSignal;
  readonly log: Log;
}

/** When requests may be sent. Forges that share a token should share one. */
export interface Pacer {
  /** Calls `send` when its turn comes. Only a hold or a spent budget can throw `Interrupted`. */
  turn<T>(traffic: Traffic, waiter: Waiter, send: () => Promise<T>): Promise<T>;
  /** Keeps back this traffic, or all traffic unless it is "content": a block on that must not stop a save. */
  hold(traffic: Traffic, ms: number): void;
  /** Throws `Interrupted` if the wait would pass the deadline, or the signal is aborted. */
  wait(ms: number, reason: string, waiter: Waiter): Promise<void>;
}

export interface Clock {
  now(): number;
  /** Ends early, without an error, if the signal is aborted. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

const realClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) => delay(ms, undefined, { signal }).catch(() => {}),
};

export function createPacer(options: { intervalMs: number; deadline?: Date | undefined; clock?: Clock }): Pacer {
  const { intervalMs, deadline, clock = realClock } = options;
  const heldUntil = { all: 0, content: 0 };
  const writeTimes: number[] = [];
  let lastWrite: Promise<unknown> = Promise.resolve();
  let nextWriteAt = 0;

  async function wait(ms: number, reason: string, { signal, log }: Waiter): Promise<void> {
    const span = ms < 120_000 ? count(Math.ceil(ms / 1000), "second") : count(Math.ceil(ms / 60_000), "minute");
    if (deadline && clock.now() + ms > deadline.getTime()) {
      throw new Interrupted(`${reason}, and this run cannot wait ${span}. A later run carries on.`);
    }
    if (ms >= WORTH_MENTIONING_MS && !signal.aborted) log.info(`${reason}. Waiting ${span}.`);
    await clock.sleep(ms, signal);
    if (signal.aborted) throw new Interrupted(`${reason}, and this run was told to stop. A later run carries on.`);
  }

  /** One write at a time, with a pause between. A run that was told to stop has seconds left, and skips the pause. */
  function inLine<T>(signal: AbortSignal, send: () => Promise<T>): Promise<T> {
    const sent = lastWrite.then(async () => {
      if (nextWriteAt > clock.now()) await clock.sleep(nextWriteAt - clock.now(), signal);
      return send().finally(() => {
        nextWriteAt = clock.now() + intervalMs;
      });
    });
    lastWrite = sent.catch(() => {});
    return sent;
  }

  function heldFor(traffic: Traffic): number {
    return Math.max(heldUntil.all, traffic === "content" ? heldUntil.content : 0) - clock.now();
  }

  function overBudgetFor(traffic: "git" | "content"): number {
    return (writeTimes.at(-WRITES_PER_HOUR[traffic]) ?? -Infinity) + HOUR_MS - clock.now();
  }

  async function turn<T>(traffic: Traffic, waiter: Waiter, send: () => Promise<T>): Promise<T> {
    while (heldFor(traffic) > 0) await wait(heldFor(traffic), "GitHub's rate limit is reached", waiter);
    if (traffic === "read" || intervalMs === 0) return send();

    while (overBudgetFor(traffic) > 0) await wait(overBudgetFor(traffic), "This hour's writes are used up", waiter);
    if (writeTimes.push(clock.now()) > WRITES_PER_HOUR.git) writeTimes.shift();
    // Long waits happen outside the line, where they keep no save from its turn.
    const sent = await inLine(waiter.signal, async () => (heldFor(traffic) > 0 ? null : { result: await send() }));
    return sent ? sent.result : turn(traffic, waiter, send);
  }

  return {
    turn,
    wait,
    hold(traffic, ms) {
      const kind = traffic === "content" ? "content" : "all";
      heldUntil[kind] = Math.max(heldUntil[kind], clock.now() + ms);
    },
  };
}

export function writeIntervalOf(env: NodeJS.ProcessEnv): number {
  const text = env.CONTENTHAWK_WRITE_INTERVAL_MS?.trim();
  if (!text) return DEFAULT_INTERVAL_MS;
  if (/^\d+$/.test(text) && Number(text) <= HOUR_MS) return Number(text);
  throw new InputError(`CONTENTHAWK_WRITE_INTERVAL_MS is "${text}". Give whole milliseconds, from 0 to ${HOUR_MS}.`);
}
