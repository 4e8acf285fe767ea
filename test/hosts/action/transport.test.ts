import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { getOctokit } from "@actions/github";
import { expect, onTestFinished, test, vi } from "vitest";
import { exchange } from "../../../src/forge/github/exchange.ts";
import { runnerTransport } from "../../../src/hosts/action/transport.ts";

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}

const send = (baseUrl, call = { method: "GET", url: "/a" }) =>
  exchange(getOctokit("token", { baseUrl, request: { fetch: runnerTransport() } }), call, 1000);

test("sends a signed body, and reads a compressed reply with its headers", async () => {
  const { url } = await listen(async (request, response) => {
    const body = { sent: JSON.parse(Buffer.concat(await request.toArray())), by: request.headers.authorization };
    response.writeHead(201, { "Content-Encoding": "gzip", "Retry-After": "7" }).end(gzipSync(JSON.stringify(body)));
  });
  const reply = await send(url, { method: "POST", url: "/a", body: { title: "🦅 é" } });
  expect(reply).toMatchObject({ status: 201, body: { sent: { title: "🦅 é" }, by: "token token" } });
  expect(reply.headers.get("retry-after")).toBe("7");
});

test.each([
  ["a redirect is not followed", (response) => response.writeHead(301, { location: "/b" }).end("{}"), 301],
  ["a dropped connection is no reply", (response) => response.destroy(), 0],
  ["nor is a body that is cut short", (response) => response.write("[]", () => response.destroy()), 0],
  ["nor one that stalls", (response) => response.write("[]"), 0],
  ["nor silence", () => {}, 0],
])("%s", async (_, answer, status) => {
  const { url } = await listen((_request, response) => answer(response));
  expect((await send(url)).status).toBe(status);
});

test("goes through the runner's proxy", async () => {
  const github = await listen((_request, response) => response.end('"through"'));
  const proxy = await listen(() => {});
  const asked = [];
  proxy.on("connect", (request, socket) => {
    asked.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(github.address().port, "127.0.0.1")).pipe(socket);
  });
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
  vi.stubEnv("http_proxy", proxy.url);
  onTestFinished(() => vi.unstubAllEnvs());

  expect((await send("http://github.invalid")).body).toBe("through");
  expect(asked).toEqual(["github.invalid:80"]);
});
