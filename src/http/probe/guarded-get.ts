// Anyone who edits a page chooses these addresses, so a request must not reach the network that we run in.
import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { Agent, type Dispatcher, fetch } from "undici";
import { proxyFor } from "../proxy.ts";
import { RequestFailed, requestedWait, unanswered } from "../request-failed.ts";
import { isTransient } from "../retry.ts";
import { USER_AGENT } from "../send.ts";
import { isPrivateAddress, isPrivateHost } from "./private-hosts.ts";
import type { Probe, Resolver } from "./probe.ts";

export interface Reply extends Pick<Probe, "outcome" | "reason"> {
  readonly location?: string;
}

/** One GET that follows no redirect and reads no body. Throws `RequestFailed` if it is worth sending again. */
export type Get = (url: URL, signal: AbortSignal) => Promise<Reply>;

const HEADERS = { "user-agent": USER_AGENT, accept: "text/html,*/*;q=0.8" };

const systemResolver: Resolver = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

class PrivateAddress extends Error {}

export function guardedGet(allowPrivate: boolean, resolver = systemResolver): Get {
  async function resolve(hostname: string): Promise<readonly string[]> {
    const addresses = await resolver(hostname);
    if (!allowPrivate && addresses.some(isPrivateAddress)) throw new PrivateAddress();
    return addresses;
  }

  // The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
  const checkedLookup: LookupFunction = (hostname, _options, done) => {
    resolve(hostname).then(
      (addresses) =>
        done(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
      (error) => done(error, []),
    );
  };
  const direct = new Agent({ connect: { lookup: checkedLookup, autoSelectFamily: true } });

  /** A proxy resolves names itself, and the machines behind one often cannot. What does resolve here is checked. */
  async function isPrivateBehindProxy({ hostname }: URL): Promise<boolean> {
    return resolve(hostname).then(
      () => false,
      (error) => error instanceof PrivateAddress,
    );
  }

  return async (url, signal) => {
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return { outcome: "refused" };
    if (!allowPrivate && isPrivateHost(url)) return { outcome: "refused" };
    const proxy = await proxyFor(url);
    if (proxy && (await isPrivateBehindProxy(url))) return { outcome: "refused" };
    try {
      return await get(url, proxy ?? direct, signal);
    } catch (error) {
      const { cause } = Object(error);
      if (cause instanceof PrivateAddress) return { outcome: "refused" };
      // Through a proxy, the only name that is looked up here is the proxy's own.
      if (cause?.code === "ENOTFOUND" && !proxy) return { outcome: "no-such-host" };
      throw error instanceof RequestFailed ? error : unanswered(error);
    }
  };
}

async function get(url: URL, dispatcher: Dispatcher, signal: AbortSignal): Promise<Reply> {
  const { status, headers, body } = await fetch(url, { dispatcher, signal, headers: HEADERS, redirect: "manual" });
  await body?.cancel().catch(() => {});
  if (isTransient({ status })) throw new RequestFailed(status, "", requestedWait(headers));
  const location = headers.get("location");
  // A header comes as bytes, which browsers read as UTF-8.
  return { outcome: status, ...(location && { location: Buffer.from(location, "latin1").toString() }) };
}
