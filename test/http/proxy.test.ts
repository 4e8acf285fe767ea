import { generateKeyPairSync } from "node:crypto";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { silentLog } from "../../src/core/log.ts";
import { createClient } from "../../src/forge/github/client.ts";
import { exchange } from "../../src/forge/github/exchange.ts";
import { openProbot, ownLogin } from "../../src/hosts/app/open-probot.ts";
import { proxyFor, setGlobalProxyFor } from "../../src/http/proxy.ts";
import { BLUE, modelsOf } from "../support/models.ts";
import { cli } from "../support/product.ts";
import { scratch } from "../support/repository.ts";
import { completion } from "../support/scripted-model.ts";
import { serveProxy, serveWeb, useProxyVariables } from "./web.ts";

/** Only the proxy knows the way there. */
const SERVICE = "http://service.invalid";
const MODEL = { CONTENTHAWK_MODEL: "openai-compatible:m", CONTENTHAWK_MODEL_URL: `${SERVICE}/v1` };

async function behindProxy(reply, address = (host) => `http://${host}`) {
  const web = await serveWeb({ "*": [200, { "content-type": "application/json" }, JSON.stringify(reply)] });
  const proxy = await serveProxy(web.port);
  useProxyVariables({ HTTP_PROXY: address(proxy.host) });
  return { ...web, ...proxy };
}

test("a model is reached through the proxy, whose password the model does not see", async () => {
  const { tunnels, requests } = await behindProxy(completion(BLUE).body, (host) => `http://me:p%40ss@${host}`);
  expect(await modelsOf(MODEL).ask()).toEqual({ colour: "blue" });
  expect(tunnels).toEqual([{ to: "service.invalid:80", authorization: `Basic ${btoa("me:p@ss")}` }]);
  expect(requests[0].headers["proxy-authorization"]).toBeUndefined();
});

test("so is search, by a proxy that is written without a scheme", async () => {
  await behindProxy({ results: [{ url: "https://a.example" }] }, (host) => host.replace("127.0.0.1", "localhost"));
  const { search } = modelsOf({ ...MODEL, TAVILY_API_KEY: "key-1234", TAVILY_API_URL: SERVICE });
  expect(await search.find("knots")).toMatchObject([{ url: "https://a.example" }]);
});

test("so is what a check asks for", async () => {
  expect(await (await behindProxy({ a: 1 })).open().json(SERVICE)).toEqual({ a: 1 });
});

test("so is GitHub, from the command line", async () => {
  await behindProxy({ a: 1 });
  const octokit = createClient({ token: "token", apiUrl: SERVICE });
  expect((await exchange(octokit, { method: "GET", url: "/a" }, 20_000)).body).toEqual({ a: 1 });
});

test("the bundle loads its proxy agent too", async () => {
  const { host, paths } = await behindProxy({});
  await cli(scratch(), ["status", "--repo", "a/b"], { HTTP_PROXY: host, GITHUB_API_URL: SERVICE, GITHUB_TOKEN: "t" });
  expect(paths()).toContain("/repos/a/b");
});

test("the App reaches GitHub through the proxy", async () => {
  await behindProxy({ slug: "hawk" });
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const credentials = { appId: 1, privateKey: privateKey.export({ type: "pkcs8", format: "pem" }), secret: "s" };
  expect(await ownLogin(await openProbot(credentials, SERVICE), silentLog)).toBe("hawk[bot]");
});

test("Node's own fetch can be sent that way", async () => {
  await behindProxy({ a: 1 });
  const before = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(before));
  await setGlobalProxyFor(SERVICE);
  expect(await (await fetch(SERVICE)).json()).toEqual({ a: 1 });
});

test.each([
  ["https://api.a.example", "", true],
  ["http://api.a.example", "", false],
  ["https://api.a.example", "b.example, a.example", false],
  ["https://api.a.example", ".a.example", false],
  ["https://api.a.example", "api.a.example:8443", true],
  ["https://nota.example", "a.example", true],
  ["https://api.a.example", "*", false],
  ["https://localhost:11434", "", false],
])("with HTTPS_PROXY, %s and NO_PROXY=%j: proxied is %s", async (url, NO_PROXY, isProxied) => {
  useProxyVariables({ HTTPS_PROXY: "http://proxy.invalid:3128", NO_PROXY });
  expect((await proxyFor(new URL(url))) !== null).toBe(isProxied);
});

test.each(["socks5://me:secret@proxy.invalid:1080", "http://me:secret@", "not a proxy"])(
  "the proxy %j is refused by the variable's name, and is not shown",
  async (HTTP_PROXY) => {
    useProxyVariables({ HTTP_PROXY });
    await expect(modelsOf(MODEL).ask()).rejects.toThrow(/^HTTP_PROXY must be (?!.*secret)/);
  },
);
