// Node's `fetch` ignores HTTPS_PROXY. NO_PROXY is read by the Actions toolkit's rules, so that it means the same for
// every request. undici's own reader would send loopback calls to the proxy, and overlook a listed host's subdomains.
import { checkBypass } from "@actions/http-client/lib/proxy";
import type { Dispatcher, RequestInit as UndiciInit } from "undici";
import { InputError } from "../core/errors.ts";
import { memoize } from "../core/lazy.ts";

const agentFor = memoize(async (proxy: string) => new (await import("./undici.ts")).ProxyAgent(proxy));

/** The proxy that the process's environment names for an address, or null if the address is reached directly. */
export async function proxyFor(url: URL): Promise<Dispatcher | null> {
  if (checkBypass(url)) return null;
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = (process.env[variable.toLowerCase()] || process.env[variable])?.trim();
  if (!value) return null;
  const address = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return agentFor(address);
  // The value is not shown, as it may hold a password.
  throw new InputError(`${variable} must be the address of an HTTP proxy, such as http://proxy.example.com:3128.`);
}

/** `fetch`, through the proxy if there is one. Only then is undici loaded. */
export async function proxiedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const address = new URL(url instanceof Request ? url.url : url);
  const dispatcher = await proxyFor(address);
  if (!dispatcher) return fetch(url, init);
  // An agent is sure to work only with the `fetch` of its own version, and Node's differs from release to release.
  const undici = await import("./undici.ts");
  return (await undici.fetch(address, { ...(init as UndiciInit), dispatcher })) as unknown as Response;
}

/** For a library that can only use Node's own `fetch`. From then on, all that it fetches goes this address's way. */
export async function setGlobalProxyFor(url: string): Promise<void> {
  const dispatcher = await proxyFor(new URL(url));
  if (dispatcher) (await import("./undici.ts")).setGlobalDispatcher(dispatcher);
}
