import { createServer, type IncomingHttpHeaders } from "node:http";

export interface Request {
  method: string;
  url: URL;
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  at: number;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** A JSON server on loopback. */
export async function serve(handle: (request: Request) => Reply | Promise<Reply>) {
  const server = createServer(async (incoming, response) => {
    const chunks = [];
    try {
      for await (const chunk of incoming) chunks.push(chunk);
    } catch {
      return;
    }
    const text = Buffer.concat(chunks).toString();
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const { status, headers, body } = await handle({
      method: incoming.method,
      url,
      path: decodeURIComponent(url.pathname),
      headers: incoming.headers,
      body: text ? JSON.parse(text) : {},
      at: Date.now(),
    });
    const raw = Buffer.isBuffer(body);
    response.writeHead(status, {
      "content-type": `${raw ? "application/vnd.github.raw" : "application/json"}; charset=utf-8`,
      ...headers,
    });
    response.end(raw ? body : JSON.stringify(body));
  });
  server.keepAliveTimeout = 0; // Or a client that computes for five seconds finds its connection closed.
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
