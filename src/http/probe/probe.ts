/** A host name's IP addresses. Like `dns.lookup`, it fails with the code ENOTFOUND if there is no such host. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

export interface ProbeOptions {
  /** Hosts that are asked even if they are private, as `name` or `name:port`. */
  readonly allowHosts?: readonly string[];
  /** Ask even if an earlier run's result is on disk. */
  readonly skipCache?: boolean;
}

export interface Redirect {
  readonly status: number;
  /** Where it points. */
  readonly url: string;
}

/** An HTTP status, or what happened instead of one. An address that is `refused` was never asked. */
export type Outcome = number | "no-such-host" | "unanswered" | "refused" | "too-many-redirects";

export interface Probe {
  /** Of the last request. A 404, a 410 and `no-such-host` have been seen twice. */
  readonly outcome: Outcome;
  readonly redirects: readonly Redirect[];
  /** Why there was no answer. */
  readonly reason?: string;
  /** It comes from an earlier run, and so is no sign that the network works now. */
  readonly cached?: boolean;
}

export function isSuccess(outcome: Outcome): boolean {
  return typeof outcome === "number" && outcome >= 200 && outcome < 300;
}

export function isGone(outcome: Outcome): boolean {
  return outcome === 404 || outcome === 410 || outcome === "no-such-host";
}
