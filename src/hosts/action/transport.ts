// An idle job makes four requests. Starting `fetch` for them, with its WebAssembly parser, would triple the job's time.
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { promisify } from "node:util";
import { HttpClient } from "@actions/http-client";
import type { Transport } from "../../forge/github/exchange.ts";

/** Node's own HTTP client, through the runner's proxy if it has one. It follows no redirect. */
export function runnerTransport(): Transport {
  const connections = new HttpClient(undefined, [], { keepAlive: true });
  return async (url, { method, headers, body, signal }) => {
    const agent = connections.getAgent(url);
    const { request } = url.startsWith("https:") ? https : http;
    const sent = request(url, { method, signal, agent, headers: { ...headers, "accept-encoding": "gzip" } });
    const [response] = (await once(sent.end(body), "response")) as [IncomingMessage];
    return {
      status: response.statusCode ?? 0,
      headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
      text: () => textOf(response),
    };
  };
}

async function textOf(response: IncomingMessage): Promise<string> {
  const bytes = Buffer.concat(await response.toArray());
  if (response.headers["content-encoding"] !== "gzip" || bytes.length === 0) return bytes.toString();
  const { gunzip } = await import("node:zlib");
  return (await promisify(gunzip)(bytes)).toString();
}
