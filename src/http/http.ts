import { PassingError } from "../core/errors.ts";
import { parseJson } from "../core/json.ts";
import { lazy, memoize } from "../core/lazy.ts";
import type { Probe, ProbeOptions, Resolver } from "./probe/probe.ts";
import { RequestFailed } from "./request-failed.ts";
import { createRetrier } from "./retry.ts";
import { fetchText, USER_AGENT } from "./send.ts";

/**
 * Requests on behalf of checks. Each address is asked once in a run. A site's own check calls these from another
 * thread, so arguments and results are plain data.
 */
export interface Http {
  /** For an address that the check chose. Both throw `PassingError` unless the reply is a success. */
  text(url: string): Promise<string>;
  json(url: string): Promise<unknown>;
  /** For an address that a page gave: where it leads, without its content. Private addresses are refused. */
  probe(url: string, options?: ProbeOptions): Promise<Probe>;
}

export interface HttpOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  /** In place of the system's, for probes. */
  readonly resolver?: Resolver;
}

const TIMEOUT_MS = 30_000;

export function openHttp(options: HttpOptions): Http {
  const retrierFor = memoize(() => createRetrier(options.signal, { timeoutMs: TIMEOUT_MS }));
  const prober = lazy(async () => (await import("./probe/prober.ts")).createProber(options));

  const text = memoize(async (url: string) => {
    const retry = retrierFor(new URL(url).host);
    try {
      return await retry((signal) => fetchText(url, { signal, headers: { "user-agent": USER_AGENT } }));
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      const outcome =
        typeof error.status === "number" ? `answered ${error.status}` : `gave no answer (${error.message})`;
      throw new PassingError(`${url} ${outcome}.`);
    }
  });

  return {
    text,
    async json(url) {
      const value = parseJson(await text(url));
      if (value === undefined) throw new PassingError(`${url} did not answer with JSON.`);
      return value;
    },
    probe: async (url, probeOptions) => (await prober())(url, probeOptions),
  };
}
