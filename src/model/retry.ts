import { setTimeout as sleep } from "node:timers/promises";
import { Interrupted } from "../core/errors.ts";
import { RequestFailed } from "./errors.ts";

const TRIES = 4;
const TRIES_WHEN_RATE_LIMITED = 7;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
/** Node's own `fetch` gives up on a silent server after the same time. */
const REQUEST_TIMEOUT_MS = 300_000;

/** Sends until it succeeds, and throws the last `RequestFailed` if it never does. */
export type Retrier = <Result>(send: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;

/** One for each service, because a wait that it asks of one request holds back all the others too. */
export function createRetrier(signal: AbortSignal, isWorthRetrying: (failure: RequestFailed) => boolean): Retrier {
  let quietUntil = 0;

  async function pause(milliseconds: number): Promise<void> {
    const until = Date.now() + milliseconds;
    const left = (): number => Math.max(until, quietUntil) - Date.now();
    // A signal of its own, since Node warns of a leak when more than ten listen to one.
    while (left() > 0 && !signal.aborted)
      await sleep(left(), undefined, { signal: AbortSignal.any([signal]) }).catch(() => {});
    stopIfAborted(signal);
  }

  return async (send) => {
    for (let tries = 1, backoffMs = 0; ; tries++) {
      await pause(backoffMs);
      try {
        return await withTimeout(send, signal);
      } catch (error) {
        stopIfAborted(signal);
        if (!(error instanceof RequestFailed) || !isWorthRetrying(error) || asksTooLongAWait(error)) throw error;
        if (error.retryAfterMs !== null) quietUntil = Math.max(quietUntil, Date.now() + error.retryAfterMs);
        if (tries >= (error.status === 429 ? TRIES_WHEN_RATE_LIMITED : TRIES)) throw error;
        backoffMs = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
      }
    }
  };
}

export function asksTooLongAWait(failure: RequestFailed): boolean {
  return (failure.retryAfterMs ?? 0) > LONGEST_WAIT_MS;
}

function stopIfAborted(signal: AbortSignal): void {
  if (signal.aborted)
    throw signal.reason instanceof Interrupted ? signal.reason : new Interrupted("The run was stopped.");
}

/** Not `AbortSignal.timeout`: inside `AbortSignal.any`, Node 20 may collect it before it fires. */
async function withTimeout<Result>(
  send: (signal: AbortSignal) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error("no answer in five minutes")), REQUEST_TIMEOUT_MS);
  try {
    return await send(AbortSignal.any([signal, timeout.signal]));
  } finally {
    clearTimeout(timer);
  }
}
