import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { Interrupted } from "../../src/core/errors.ts";
import { isPrivateHost } from "../../src/http/probe/private-hosts.ts";
import { redirect, serveProxy, serveWeb, useProxyVariables } from "./web.ts";

const ALLOWED = { allowHosts: ["a.test"] };
const inTurn =
  (...statuses) =>
  () => [statuses.shift()];

beforeEach(() => useProxyVariables());

describe("private addresses", () => {
  test.each([
    ...["127.0.0.1", "2130706433", "0x7f.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.0.1", "100.64.0.1"],
    ...["169.254.0.1", "224.0.0.1", "[::1]", "[::]", "[fe80::1]", "[fd00::1]", "[::ffff:10.0.0.1]", "[::10.0.0.1]"],
    ...["[64:ff9b::10.0.0.1]", "[2002:a00:1::]", "localhost", "localhost.", "wiki", "printer.local", "db.internal"],
  ])("%s is one", (host) => expect(isPrivateHost(new URL(`http://${host}/`))).toBe(true));

  test.each(["172.32.0.1", "[2606:4700::1]", "local.dev", "a.test"])("%s is not", (host) =>
    expect(isPrivateHost(new URL(`http://${host}/`))).toBe(false),
  );

  test("are refused as written, after resolving, and on another port than the allowed one", async () => {
    const web = await serveWeb({ "/": [200] });
    const { probe } = web.open();
    expect((await probe(`http://127.0.0.1:${web.port}/`)).outcome).toBe("refused");
    expect((await probe(web.url)).outcome).toBe("refused");
    expect((await probe(web.url, { allowHosts: ["a.test:1"] })).outcome).toBe("refused");
    expect(web.requests).toEqual([]);
    expect((await probe(web.url, { allowHosts: [`A.test:${web.port}`] })).outcome).toBe(200);
  });

  test("are refused at a later hop, as are other schemes and passwords", async () => {
    const web = await serveWeb({
      "/name": () => redirect(302, `http://b.test:${web.port}/secret`),
      "/number": () => redirect(302, `http://127.0.0.1:${web.port}/secret`),
      "/password": () => redirect(302, `http://me:pw@a.test:${web.port}/secret`),
      "/data": redirect(302, "data:,secret"),
    });
    const paths = ["/name", "/number", "/password", "/data"];
    for (const path of paths) expect((await web.open().probe(web.url + path, ALLOWED)).outcome).toBe("refused");
    expect(web.paths()).toEqual(paths);
  });

  test("a name is resolved once for its connection, so it cannot pass the check and then change", async () => {
    const web = await serveWeb({ "/": [200] });
    await web.open().probe(web.url, ALLOWED);
    expect(web.resolver).toHaveBeenCalledTimes(1);
  });

  test("behind a proxy, a name that resolves here is checked, and one that does not is the proxy's to find", async () => {
    const web = await serveWeb({ "/": [200] });
    const proxy = await serveProxy(web.port);
    useProxyVariables({ HTTP_PROXY: `http://${proxy.host}` });
    const { probe } = web.open();
    expect((await probe(web.url)).outcome).toBe("refused");
    expect((await probe("http://far.invalid/")).outcome).toBe(200);
    expect(proxy.tunnels).toMatchObject([{ to: "far.invalid:80" }]);
  });
});

test.each([
  [[404, 404], 404],
  [[410, 200], 200],
  [[503, 404, 200], 200],
  [[500, 500], 500],
  [[403], 403],
])("the answers %j come to %i", async (statuses, outcome) => {
  const web = await serveWeb({ "/": inTurn(...statuses) });
  expect((await web.open().probe(web.url, ALLOWED)).outcome).toBe(outcome);
  expect(web.requests.map(({ method }) => method)).toEqual(statuses.map(() => "GET"));
});

test("a host that does not exist is looked up twice, and a resolver that fails proves nothing", async () => {
  const web = await serveWeb({});
  expect((await web.open().probe("http://gone.invalid/")).outcome).toBe("no-such-host");
  expect(web.resolver).toHaveBeenCalledTimes(2);
  web.resolver.mockRejectedValue(Object.assign(new Error("try again"), { code: "EAI_AGAIN" }));
  expect(await web.open().probe("http://gone.invalid/")).toMatchObject({ outcome: "unanswered", reason: "try again" });
});

test("redirects are listed and bounded, and carry no cookie", async () => {
  const web = await serveWeb({
    "/a": [301, { location: Buffer.from("/café").toString("latin1"), "set-cookie": "id=1" }],
    "/caf%C3%A9": [200],
    "/loop": redirect(302, "/loop"),
  });
  const { probe } = web.open();
  const redirects = [{ status: 301, url: `${web.url}/caf%C3%A9` }];
  expect(await probe(`${web.url}/a`, ALLOWED)).toEqual({ outcome: 200, redirects });
  expect((await probe(`${web.url}/loop`, ALLOWED)).outcome).toBe("too-many-redirects");
  await probe(`${web.url}/café#part`, ALLOWED);
  expect(web.paths()).toEqual(["/a", "/caf%C3%A9", "/loop"]);
  expect(web.requests.map(({ headers }) => headers.cookie ?? headers.authorization).filter(Boolean)).toEqual([]);
});

test("a body without an end is not waited for", async () => {
  const web = await serveWeb({ "/": (response) => void response.write("and so on") });
  expect((await web.open().probe(web.url, ALLOWED)).outcome).toBe(200);
});

test("a host gets four requests at once", async () => {
  let [open, most] = [0, 0];
  const web = await serveWeb({
    async "*"() {
      most = Math.max(most, ++open);
      await sleep(600);
      open--;
      return [200];
    },
  });
  const { probe } = web.open();
  await Promise.all(Array.from({ length: 8 }, (_, n) => probe(`${web.url}/${n}`, ALLOWED)));
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(4);
});

test("a host that keeps rate-limiting is left alone", async () => {
  const web = await serveWeb({ "*": [429, { "retry-after": "3600" }] });
  const { probe } = web.open();
  const probes = await Promise.all(Array.from({ length: 40 }, (_, n) => probe(`${web.url}/${n}`, ALLOWED)));
  expect(new Set(probes.map(({ outcome }) => outcome))).toEqual(new Set([429]));
  expect(web.requests.length).toBeLessThan(12);
});

test("a stopped run does not wait for a silent server", async () => {
  const stop = new AbortController();
  const web = await serveWeb({ "/": () => stop.abort() });
  await expect(web.open({ signal: stop.signal }).probe(web.url, ALLOWED)).rejects.toThrow(Interrupted);
});

test("the day's successes serve later runs, and failures are asked again", async () => {
  const directory = mkdtempSync(join(tmpdir(), "probes-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, "links-2020-01-01.jsonl"), "");
  const web = await serveWeb({ "/fine": [200], "/wall": [403] });
  const run = (path, more = {}) =>
    web.open({ env: { CONTENTHAWK_CACHE_DIR: directory } }).probe(web.url + path, { ...ALLOWED, ...more });

  for (const path of ["/fine", "/wall", "/wall"]) await run(path);
  const files = readdirSync(directory);
  expect(files).toEqual([expect.not.stringContaining("2020")]);
  appendFileSync(join(directory, files[0]), '{"cut sho');
  expect(await run("/fine")).toMatchObject({ outcome: 200, cached: true });
  await run("/fine", { skipCache: true });
  expect(web.paths()).toEqual(["/fine", "/wall", "/wall", "/fine"]);
});
