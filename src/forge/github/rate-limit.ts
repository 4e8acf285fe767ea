import { complaintOf, type Reply } from "./exchange.ts";

const LIMIT_MESSAGE = /rate limit|abuse detection|submitted too quickly/i;
const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 24 * 3_600_000;

/** Enough of the hour's requests to save progress with. */
const RESERVED_REQUESTS = 15;

/** How long a limit wants us to wait, or null if the reply is no limit: a missing permission answers 403 too. */
export function limitPause(reply: Reply, timesLimited: number): number | null {
  const { status, headers } = reply;
  if (![403, 422, 429].includes(status)) return null;
  const stated = status === 422 ? null : (retryAfter(reply) ?? (remaining(headers) === 0 ? untilReset(headers) : null));
  const unstated = status === 429 || LIMIT_MESSAGE.test(complaintOf(reply));
  return stated ?? (unstated ? FIRST_PAUSE_MS * 2 ** timesLimited : null);
}

/** How long to leave the last of the hour's requests to reads and git data, or null if there are plenty. */
export function reservePause({ headers }: Reply): number | null {
  return remaining(headers) <= RESERVED_REQUESTS ? untilReset(headers) : null;
}

export function retryAfter({ headers }: Reply): number | null {
  const text = headers.get("retry-after") ?? "";
  return bounded(/^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - serverTime(headers));
}

function remaining(headers: Reply["headers"]): number {
  return Number(headers.get("x-ratelimit-remaining") ?? Number.NaN);
}

/** A second over, as both times are rounded down. */
function untilReset(headers: Reply["headers"]): number | null {
  return bounded((Number(headers.get("x-ratelimit-reset") ?? Number.NaN) + 1) * 1000 - serverTime(headers));
}

/** GitHub's clock, since this machine's may be wrong. */
function serverTime(headers: Reply["headers"]): number {
  return Date.parse(headers.get("date") ?? "") || Date.now();
}

function bounded(ms: number): number | null {
  return Number.isNaN(ms) ? null : Math.min(Math.max(ms, 1000), LONGEST_PAUSE_MS);
}
