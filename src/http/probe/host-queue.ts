import pLimit, { type LimitFunction } from "p-limit";
import { RequestFailed } from "../request-failed.ts";
import { createRetrier, pause } from "../retry.ts";
import type { Get, Reply } from "./guarded-get.ts";

const REQUESTS_AT_ONCE = 4;
const INTERVAL_MS = 50;
/** A host that is silent or rate-limits this many addresses in a row is left alone for the rest of the run. */
const FAILURES_IN_A_ROW = 8;
/** Less patient than with a model: there are thousands of addresses, and one that fails is only left unchecked. */
const RETRIES = { tries: 2, triesWhenRateLimited: 2, timeoutMs: 20_000, longestWaitMs: 30_000 };

/** Paces and retries the requests to one host. `overall` is the limit that all hosts share. */
export function hostQueue(get: Get, overall: LimitFunction, signal: AbortSignal): (url: URL) => Promise<Reply> {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const retry = createRetrier(signal, RETRIES);
  let nextStart = 0;
  let failures: Reply[] = [];

  async function send(url: URL): Promise<Reply> {
    const last = failures[FAILURES_IN_A_ROW - 1];
    if (last) return last;
    nextStart = Math.max(nextStart + INTERVAL_MS, Date.now());
    await pause(nextStart - Date.now(), signal);
    const reply = await retry((timeout) => get(url, timeout)).catch(replyOf);
    if (reply.outcome === 429 || reply.outcome === "unanswered") failures.push(reply);
    else failures = [];
    return reply;
  }

  return (url) => limit(() => overall(send, url));
}

function replyOf(error: unknown): Reply {
  if (!(error instanceof RequestFailed)) throw error;
  return typeof error.status === "number"
    ? { outcome: error.status }
    : { outcome: "unanswered", reason: error.message };
}
