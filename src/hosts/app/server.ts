import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Probot } from "probot";
import { InputError, messageOf } from "../../core/errors.ts";
import type { Address } from "./settings.ts";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** GitHub sends nothing larger. Probot would read any body whole, before it knows who sent it. */
const LARGEST_PAYLOAD = 25 * 1024 * 1024;
/** Longer than a proxy keeps an idle connection, or a delivery could be sent on one that we are closing, and be lost. */
const KEEP_ALIVE_MS = 620_000;

export async function serveWebhooks(probot: Probot, address: Address): Promise<Server> {
  const deliver = await probot.getNodeMiddleware({ path: WEBHOOK_PATH });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const path = request.url?.replace(/\/?(\?.*)?$/, "");
    if (path === "/ping") return response.end("PONG");
    if (path !== WEBHOOK_PATH) return response.writeHead(404).end();
    const body = await readBody(request);
    if (body === null) return response.writeHead(413).end();
    return (await deliver(Object.assign(request, { body }), response)) || response.end();
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen({ ...address, backlog: 4096 }), "listening").catch((error) => {
    throw cannotListen(address, error);
  });
  return server;
}

/** Deliveries under way are answered first. Node would keep their connections open afterwards. */
export function close(server: Server): Promise<void> {
  const timer = setInterval(() => server.closeIdleConnections(), 100);
  return new Promise<void>((resolve) => server.close(() => resolve())).finally(() => clearInterval(timer));
}

export function cannotListen({ host, port }: Address, error: unknown): InputError {
  return new InputError(`The App cannot listen on ${host}:${port} (${messageOf(error)}). Change HOST or PORT.`);
}

/** Null if it is too large. The rest is then read and dropped, so that the sender sees the reply. */
async function readBody(request: IncomingMessage): Promise<string | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= LARGEST_PAYLOAD) chunks.push(chunk);
  }
  return size <= LARGEST_PAYLOAD ? Buffer.concat(chunks).toString() : null;
}
