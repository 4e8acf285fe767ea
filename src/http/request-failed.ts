/** One request that failed, before anyone has decided what that means. It never reaches the user as it is. */
export class RequestFailed extends Error {
  /** The HTTP status, or what happened instead of one. */
  readonly status: number | "unanswered" | "exited";
  /** The wait that the service asked for. */
  readonly retryAfterMs: number | null;

  /** `body` is all that the service said, and may hold a key. */
  constructor(status: RequestFailed["status"], body: string, retryAfterMs: number | null = null) {
    super(body);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The failure for an error that `fetch` threw. Its own message is only "fetch failed"; the reason is nested. */
export function unanswered(error: unknown): RequestFailed {
  let reason = Object(error);
  while (reason.cause instanceof Error) reason = reason.cause;
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(reason.code);
  const remedy = isUntrusted ? "; if you trust its issuer, name that certificate in NODE_EXTRA_CA_CERTS" : "";
  return new RequestFailed("unanswered", `${reason.message || reason.code || error}${remedy}`);
}

/** How long a reply asks us to wait, in milliseconds. */
export function requestedWait(headers: Pick<Headers, "get">, body = ""): number | null {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    // Google puts it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}
