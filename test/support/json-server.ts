import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";

// biome-ignore lint/suspicious/noExplicitAny: tests reach into whatever JSON was sent
export type Json = any;

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Json;
  at: number;
}

/** A string body is sent as it is, and any other as JSON. */
export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body: unknown;
}

/** A server on loopback that keeps what it was sent. */
export async function serveJson(handle: (request: Received) => Reply | Promise<Reply>) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const chunks: Buffer[] = await incoming.toArray().catch(() => []);
    if (chunks.length === 0) return void response.writeHead(400).end();
    const body = JSON.parse(Buffer.concat(chunks).toString());
    const request = { path: incoming.url ?? "", headers: incoming.headers, body, at: Date.now() };
    requests.push(request);
    const reply = await handle(request);
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  // Or a client that computes for five seconds finds its connection closed.
  server.keepAliveTimeout = 0;
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
