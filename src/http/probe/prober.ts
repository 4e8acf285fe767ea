import pLimit from "p-limit";
import { fingerprint } from "../../core/json.ts";
import { memoize } from "../../core/lazy.ts";
import { pause } from "../retry.ts";
import { openProbeCache } from "./cache.ts";
import { guardedGet, type Reply } from "./guarded-get.ts";
import { hostQueue } from "./host-queue.ts";
import { isListed } from "./private-hosts.ts";
import { isGone, isSuccess, type Probe, type ProbeOptions, type Redirect, type Resolver } from "./probe.ts";

const REQUESTS_AT_ONCE = 32;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const CONFIRM_AFTER_MS = 500;

interface ProberOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  readonly resolver?: Resolver;
}

export function createProber(options: ProberOptions): (url: string, options?: ProbeOptions) => Promise<Probe> {
  const { env, signal, resolver } = options;
  const cache = openProbeCache(env);
  const overall = pLimit(REQUESTS_AT_ONCE);

  /** Asks each address once, however many links and redirects lead to it, and twice if it seems to be gone. */
  function createAsker(allowPrivate: boolean): (address: string) => Promise<Reply> {
    const get = guardedGet(allowPrivate, resolver);
    const queueFor = memoize(() => hostQueue(get, overall, signal));
    return memoize(async (address) => {
      const url = new URL(address);
      const send = queueFor(url.host);
      const reply = await send(url);
      return isGone(reply.outcome) ? pause(CONFIRM_AFTER_MS, signal).then(() => send(url)) : reply;
    });
  }
  const [askPublic, askAllowed] = [createAsker(false), createAsker(true)];

  async function follow(url: URL, allowHosts: readonly string[], redirects: Redirect[] = []): Promise<Probe> {
    const ask = isListed(url, allowHosts) ? askAllowed : askPublic;
    const { location, ...reply } = await ask(url.href.replace(/#.*/, ""));
    const status = Number(reply.outcome);
    if (!REDIRECTS.includes(status) || !location || !URL.canParse(location, url.href)) return { ...reply, redirects };
    if (redirects.length === MAX_REDIRECTS) return { outcome: "too-many-redirects", redirects };
    const next = new URL(location, url);
    return follow(next, allowHosts, [...redirects, { status, url: next.href }]);
  }

  const saved = new Set<string>();
  return async (url, { allowHosts = [], skipCache = false } = {}) => {
    if (!URL.canParse(url)) return { outcome: "refused", redirects: [] };
    const key = fingerprint(url, ...allowHosts);
    const cached = skipCache ? undefined : cache.get(key);
    if (cached) return { ...cached, cached: true };
    const probe = await follow(new URL(url), allowHosts);
    // Only successes are kept, so that a link is never called dead on old evidence.
    if (isSuccess(probe.outcome) && !saved.has(key)) {
      saved.add(key);
      cache.put(key, probe);
    }
    return probe;
  };
}
