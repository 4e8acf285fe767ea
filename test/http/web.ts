import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished, vi } from "vitest";
import { openHttp } from "../../src/http/http.ts";

export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/**
 * A server on loopback that plays every site. A route is `[status, headers, body]`, or a function that gives one or
 * answers by itself. Its resolver knows only names that end in `.test`, so no request can leave the machine.
 */
export async function serveWeb(routes) {
  const requests = [];
  const port = await listen(
    createServer(async (request, response) => {
      requests.push(request);
      const route = routes[request.url] ?? routes["*"] ?? [404];
      const [status, headers, body] = (typeof route === "function" ? await route(response, request) : route) ?? [];
      if (status) response.writeHead(status, headers).end(body);
    }),
  );
  const resolver = vi.fn(async (name) => {
    if (name.endsWith(".test")) return ["127.0.0.1"];
    throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${name}`), { code: "ENOTFOUND" });
  });
  return {
    port,
    requests,
    resolver,
    url: `http://a.test:${port}`,
    paths: () => requests.map(({ url }) => url),
    open: (more = {}) => openHttp({ env: {}, signal: new AbortController().signal, resolver, ...more }),
  };
}

export const redirect = (status, location) => [status, { location }];

/** A proxy that takes every tunnel to one port on loopback, whatever host it is asked for. */
export async function serveProxy(port) {
  const tunnels = [];
  const server = createServer().on("connect", (request, socket) => {
    tunnels.push({ to: request.url, authorization: request.headers["proxy-authorization"] });
    const upstream = connect(port, "127.0.0.1");
    for (const end of [socket, upstream]) end.on("error", () => {});
    onTestFinished(() => void socket.destroy());
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(upstream).pipe(socket);
  });
  return { tunnels, host: `127.0.0.1:${await listen(server)}` };
}

/** Sets the proxy variables for one test, in place of any that the machine has. */
export function useProxyVariables(variables = {}) {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, "");
  for (const [name, value] of Object.entries<string>(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}
