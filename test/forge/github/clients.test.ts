import { generateKeyPairSync } from "node:crypto";
import { getOctokit } from "@actions/github";
import { Probot } from "probot";
import { describe, expect, it } from "vitest";
import { Interrupted } from "../../../src/core/errors.ts";
import { openApi } from "../../../src/forge/github/api.ts";
import { createPacer } from "../../../src/forge/github/pacer.ts";
import { startForge, storedButFailed } from "./harness.ts";

const { privateKey } = generateKeyPairSync("rsa", {
  modulusLength: 2048,
  privateKeyEncoding: { type: "pkcs1", format: "pem" },
  publicKeyEncoding: { type: "pkcs1", format: "pem" },
});
const installation = (baseUrl) => new Probot({ appId: 1, privateKey, baseUrl, logLevel: "fatal" }).auth(100);
const SPENT = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3600) };

describe.each([
  ["@actions/github", (baseUrl) => getOctokit("actions-token", { baseUrl })],
  ["Probot", installation],
])("through %s's client", (_, clientFor) => {
  it("an issue that was stored but answered 502 is sent once, and a spent limit is not slept through", async () => {
    const w = await startForge();
    const pacer = createPacer({ intervalMs: 0, deadline: new Date(Date.now() + 600_000) });
    const { tracker } = w.reopen({ octokit: await clientFor(w.github.url), pacer });
    w.on("POST issues", storedButFailed);
    expect(await tracker.createIssue({ title: "T", body: "B", labels: [] })).toMatchObject({ number: 1 });
    expect(w.sent("POST issues").map(({ headers }) => headers["x-github-api-version"])).toEqual(["2022-11-28"]);

    w.on("GET issues", () => ({ status: 403, headers: SPENT, body: { message: "API rate limit exceeded" } }));
    await expect(tracker.items(null)).rejects.toThrow(Interrupted);
  });
});

it("says so if an App's installation is gone", async () => {
  const w = await startForge();
  w.on("POST /app/installations/100/access_tokens", () => ({ status: 404, body: { message: "Not Found" } }));
  const { code } = w.reopen({ octokit: await installation(w.github.url) });
  await expect(code.defaultBranch()).rejects.toThrow(/install the App again/);
});

it("dispatches a workflow through the request layer", async () => {
  const w = await startForge({ ".github/workflows/a.yml": "on: workflow_dispatch\n" });
  const octokit = await installation(w.github.url);
  const api = openApi({
    octokit,
    owner: "acme",
    repo: "docs",
    pacer: createPacer({ intervalMs: 0 }),
    signal: w.stop.signal,
    log: w.log,
  });
  await api.create("actions/workflows/a.yml/dispatches", { ref: "trunk" });
  expect(w.repo.dispatches).toEqual([{ workflow: "a.yml", ref: "trunk" }]);
});

it("names the remedy for a certificate that is not trusted", async () => {
  const w = await startForge();
  const fetch = () => Promise.reject(new Error("self-signed certificate in certificate chain"));
  const { code } = w.reopen({ octokit: getOctokit("actions-token", { baseUrl: w.github.url, request: { fetch } }) });
  await expect(code.defaultBranch()).rejects.toThrow(/NODE_EXTRA_CA_CERTS/);
});

it.each([{}, null, "ok"])("names the setting if another service answers %j", async (body) => {
  const w = await startForge();
  w.github.intercept = () => ({ status: 200, body });
  const { code, tracker } = w.reopen({});
  await expect(code.defaultBranch()).rejects.toThrow(/GITHUB_API_URL/);
  await expect(tracker.items(null)).rejects.toThrow(/GITHUB_API_URL/);
});
