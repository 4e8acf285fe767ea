import { setTimeout as sleep } from "node:timers/promises";
import { Interrupted } from "../core/errors.ts";
import { RequestFailed } from "./request-failed.ts";

export interface RetryPolicy {
  readonly tries: number;
  readonly triesWhenRateLimited: number;
  /** For each try. */
  readonly timeoutMs: number;
  /** A service that asks for a longer wait is not tried again. */
  readonly longestWaitMs: number;
  isWorthRetrying(failure: RequestFailed): boolean;
}

const FIRST_WAIT_MS = 500;

const DEFAULT_POLICY: RetryPolicy = {
  tries: 4,
  triesWhenRateLimited: 7,
  // Node's own `fetch` gives up on a silent server after the same time.
  timeoutMs: 300_000,
  longestWaitMs: 120_000,
  isWorthRetrying: isTransient,
};

/** Sends until it succeeds, and throws the last `RequestFailed` if it never does. */
export type Retrier = <Result>(send: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;

/** Make one for each service, because a wait that it asks of one request holds back all the others too. */
export function createRetrier(signal: AbortSignal, overrides: Partial<RetryPolicy> = {}): Retrier {
  const policy = { ...DEFAULT_POLICY, ...overrides };
  let quietUntil = 0;

  return async (send) => {
    for (let tries = 1, backoffMs = 0; ; tries++) {
      await pause(backoffMs, signal);
      while (quietUntil > Date.now()) await pause(quietUntil - Date.now(), signal);
      try {
        return await withTimeout(send, policy.timeoutMs, signal);
      } catch (error) {
        stopIfAborted(signal);
        if (!(error instanceof RequestFailed) || !policy.isWorthRetrying(error)) throw error;
        if (asksTooLongAWait(error, policy)) throw error;
        if (error.retryAfterMs !== null) quietUntil = Math.max(quietUntil, Date.now() + error.retryAfterMs);
        if (tries >= (error.status === 429 ? policy.triesWhenRateLimited : policy.tries)) throw error;
        backoffMs = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
      }
    }
  };
}

/** Whether the same request may well succeed a moment later. */
export function isTransient({ status }: Pick<RequestFailed, "status">): boolean {
  return typeof status !== "number" || status === 408 || status === 429 || status >= 500;
}

export function asksTooLongAWait(failure: RequestFailed, { longestWaitMs } = DEFAULT_POLICY): boolean {
  return (failure.retryAfterMs ?? 0) > longestWaitMs;
}

/** Throws `Interrupted` as soon as the signal aborts. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  // A signal of its own, since Node warns of a leak when more than ten listen to one.
  if (milliseconds > 0) await sleep(milliseconds, undefined, { signal: AbortSignal.any([signal]) }).catch(() => {});
  stopIfAborted(signal);
}

function stopIfAborted(signal: AbortSignal): void {
  if (signal.aborted)
    throw signal.reason instanceof Interrupted ? signal.reason : new Interrupted("The run was stopped.");
}

/** Not `AbortSignal.timeout`: inside `AbortSignal.any`, Node 20 may collect it before it fires. */
async function withTimeout<Result>(
  send: (signal: AbortSignal) => Promise<Result>,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Result> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error(`no answer in ${timeoutMs / 1000} seconds`)), timeoutMs);
  try {
    return await send(AbortSignal.any([signal, timeout.signal]));
  } finally {
    clearTimeout(timer);
  }
}
