import nock from "nock";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { ContentHawkError, InputError, Interrupted, PassingError, SystemicError } from "../../../src/core/errors.ts";
import { openApi } from "../../../src/forge/github/api.ts";
import { createClient } from "../../../src/forge/github/client.ts";
import { openGitHubForge } from "../../../src/forge/github/github-forge.ts";
import { createPacer } from "../../../src/forge/github/pacer.ts";
import { fakeClock, recordingLog } from "./fakes.ts";

const HOST = "http://127.0.0.1:9";
const ROOT = "/api/v3/repos/acme/docs";
const NOON = "Fri, 25 Dec 2020 12:00:00 GMT";
const secondsAfterNoon = (seconds) => String(Date.parse(NOON) / 1000 + seconds);

beforeAll(() => nock.disableNetConnect());
afterEach(() => {
  const unused = nock.pendingMocks();
  nock.abortPendingRequests();
  nock.cleanAll();
  expect(unused).toEqual([]);
});
afterAll(() => nock.restore());

function start({ deadlineIn = 24 * 3_600_000, apiUrl = `${HOST}/api/v3/`, ...more } = {}) {
  const [clock, stop] = [fakeClock(), new AbortController()];
  const pacer = createPacer({ intervalMs: 0, clock, deadline: new Date(clock.now() + deadlineIn) });
  const options = {
    octokit: createClient({ token: " secret\n", apiUrl }),
    owner: "acme",
    repo: "docs",
    pacer,
    signal: stop.signal,
    log: recordingLog(),
    ...more,
  };
  return { api: openApi(options), options, clock, stop, server: nock(HOST) };
}

describe("requests", () => {
  it("go under an Enterprise prefix, signed, naming the API's version", async () => {
    const { api, server } = start();
    server
      .get(ROOT)
      .matchHeader("x-github-api-version", "2022-11-28")
      .matchHeader("authorization", "token secret")
      .reply(200, { id: 1 });
    expect(await api.read("")).toEqual({ id: 1 });
  });

  it("follow Link, and never compute a page", async () => {
    const { api, server } = start();
    const next = "/api/v3/repositories/1/pulls?head=acme:fix&after=Y3Vy%3D";
    server
      .get(`${ROOT}/pulls?state=all&per_page=100`)
      .reply(200, [1], { link: `<${HOST}/last>; rel="last", <${HOST}${next}>; rel="next"` });
    server
      .get(next)
      .reply(502)
      .get(next)
      .reply(200, [2], { link: `<${HOST}/first>; rel="prev"` });
    expect(await api.list("pulls", { state: "all" })).toEqual([1, 2]);
  });

  it("are still sent after the signal is aborted, but are not waited for", async () => {
    const { api, server, stop } = start();
    stop.abort();
    server.post(`${ROOT}/git/trees`).reply(201, { sha: "a" }).post(`${ROOT}/git/commits`).reply(503);
    expect(await api.write("POST", "git/trees", { tree: [] })).toEqual({ sha: "a" });
    await expect(api.write("POST", "git/commits", {})).rejects.toThrow(Interrupted);
  });

  it.each([
    ["https://api.github.com", "https://github.com"],
    ["https://api.acme.ghe.com", "https://acme.ghe.com"],
    ["https://api.acme.example/api/v3", "https://api.acme.example"],
  ])("to %s have their web pages at %s", (apiUrl, web) => {
    const { code } = openGitHubForge({ ...start({ apiUrl }).options, checkout: null });
    expect(code.permalink("abc", "docs/a (b).md", 3)).toBe(`${web}/acme/docs/blob/abc/docs/a%20%28b%29.md?plain=1#L3`);
  });

  it.each([
    { token: " " },
    { token: "two\nlines" },
    { token: "t", apiUrl: "github.example" },
    { token: "t", apiUrl: "ftp://github.example" },
  ])("are not set up from %j", (options) => {
    expect(() => createClient(options)).toThrow(InputError);
  });
});

describe.each([
  ["a 502", (route) => route.reply(502, "<html>Unicorn!</html>")],
  ["a broken connection", (route) => route.replyWithError(Object.assign(new Error("reset"), { code: "ECONNRESET" }))],
  ["a body that is cut short", (route) => route.reply(200, '[{"number":', { "content-type": "application/json" })],
])("%s", (_, fail) => {
  it("is retried on a read, with growing pauses, and then passes for an outage", async () => {
    const { api, server, clock } = start();
    fail(server.get(`${ROOT}/issues/1`).times(4));
    await expect(api.read("issues/1")).rejects.toThrow(PassingError);
    expect(clock.sleeps).toEqual([1000, 2000, 4000]);
  });

  it("is retried on a write that may be repeated", async () => {
    const { api, server } = start();
    fail(server.patch(`${ROOT}/issues/1`));
    server.patch(`${ROOT}/issues/1`, { state: "closed" }).reply(200, { number: 1 });
    expect(await api.write("PATCH", "issues/1", { state: "closed" })).toEqual({ number: 1 });
  });

  it("is not retried on a create", async () => {
    const { api, server } = start();
    let sent = 0;
    fail(
      server
        .post(`${ROOT}/issues`, () => ++sent > 0)
        .times(2)
        .optionally(),
    );
    await expect(api.create("issues", {}, async () => null)).rejects.toThrow(/not sent again/);
    expect(sent).toBe(1);
  });
});

it("gives up on a reply that does not come, and looks for what it made", async () => {
  const { api, server } = start({ timeoutMs: 50 });
  server.post(`${ROOT}/issues`).optionally().delay(600_000).reply(201, { number: 1 });
  expect(await api.create("issues", {}, async () => ({ number: 2 }))).toEqual({ number: 2 });
});

describe("rate limits", () => {
  const SECONDARY = { message: "You have exceeded a secondary rate limit." };
  const SPENT = { date: NOON, "x-ratelimit-remaining": "0", "x-ratelimit-reset": secondsAfterNoon(600) };

  it.each([
    ["retry-after", 403, SECONDARY, { "retry-after": "2" }, 2000],
    ["retry-after as a date", 429, {}, { date: NOON, "retry-after": "Fri, 25 Dec 2020 12:00:09 GMT" }, 9000],
    ["the reset, by GitHub's clock", 403, { message: "API rate limit exceeded" }, SPENT, 601_000],
    ["a minute, if nothing is said", 403, SECONDARY, { ...SPENT, "x-ratelimit-remaining": "900" }, 60_000],
    ["a minute for a bare 429", 429, {}, { "retry-after": "soon" }, 60_000],
    [
      "a minute for haste",
      422,
      { message: "Validation Failed", errors: [{ message: "was submitted too quickly" }] },
      {},
      60_000,
    ],
  ])("waits for %s, and sends the create again", async (_, status, body, headers, ms) => {
    const { api, server, clock } = start();
    server.post(`${ROOT}/issues`).reply(status, body, headers).post(`${ROOT}/issues`).reply(201, { number: 1 });
    expect(await api.create("issues", {})).toEqual({ number: 1 });
    expect(clock.sleeps).toEqual([ms]);
  });

  it("waits longer each time, and ends in a pause, not a failure", async () => {
    const { api, server, clock } = start();
    server.get(ROOT).times(5).reply(403, SECONDARY);
    await expect(api.read("")).rejects.toThrow(Interrupted);
    expect(clock.sleeps).toEqual([60_000, 120_000, 240_000, 480_000]);
  });

  it("does not begin a wait that would pass the deadline", async () => {
    const { api, server, clock } = start({ deadlineIn: 300_000 });
    server.get(ROOT).reply(403, {}, SPENT);
    await expect(api.read("")).rejects.toThrow(Interrupted);
    expect(clock.sleeps).toEqual([]);
  });

  it("sends no more of a crowd of reads than were in flight when it struck", async () => {
    const { api, server } = start({ deadlineIn: 1000 });
    let sent = 0;
    server
      .get(ROOT)
      .times(40)
      .optionally()
      .reply(403, () => ++sent && SECONDARY);
    const results = await Promise.allSettled(Array.from({ length: 40 }, () => api.read("")));
    expect([sent, results.filter(({ reason }) => reason instanceof Interrupted).length]).toEqual([8, 40]);
  });

  it("obeys retry-after on an outage too", async () => {
    const { api, server, clock } = start();
    server.get(ROOT).reply(503, {}, { "retry-after": "30" }).get(ROOT).reply(200, {});
    await api.read("");
    expect(clock.sleeps).toEqual([1000, 29_000]);
  });

  it("leaves the hour's last requests for saving progress", async () => {
    const { api, server } = start({ deadlineIn: 300_000 });
    server
      .get(ROOT)
      .reply(200, {}, { ...SPENT, "x-ratelimit-remaining": "15" })
      .post(`${ROOT}/git/trees`)
      .reply(201, {});
    await api.read("");
    await expect(api.create("issues", {})).rejects.toThrow(Interrupted);
    await api.write("POST", "git/trees", {});
  });
});

describe("refusals", () => {
  const DENIED = "Resource not accessible by integration";

  it.each([
    ["GET", "", 401, "Bad credentials", /token is wrong, expired or revoked/],
    ["GET", "", 404, "Not Found", /no repository acme\/docs/],
    ["GET", "", 301, "Moved Permanently", /renamed or transferred/],
    ["GET", "issues", 403, DENIED, /permission "issues: read"/],
    ["POST", "labels", 404, "Not Found", /permission "issues: write"/],
    ["POST", "pulls", 403, DENIED, /permission "pull-requests: write"/],
    ["POST", "git/trees", 403, DENIED, /permission "contents: write"/],
    ["POST", "actions/workflows/a.yml/dispatches", 403, DENIED, /permission "actions: write"/],
    [
      "POST",
      "pulls",
      403,
      "GitHub Actions is not permitted to create or approve pull requests.",
      /Settings > Actions > General/,
    ],
    ["POST", "issues", 410, "Issues has been disabled in this repository.", /Settings > General > Features/],
    ["POST", "issues", 403, "Repository was archived so is read-only.", /Unarchive/],
    ["POST", "git/refs", 422, "Repository rule violations found\n\nCannot create ref", /Settings > Rules/],
    ["GET", "", 403, "Resource protected by organization SAML enforcement.", /Authorise the token/],
    ["GET", "collaborators/a/permission", 403, "Must have push access to view it.", /Settings > Collaborators/],
    ["GET", "git/ref/heads/main", 409, "Git Repository is empty.", /Push the site/],
  ])("of %s %s with %i, %j, name the remedy at once", async (method, path, status, message, remedy) => {
    const { api, server, clock } = start();
    server
      .intercept([ROOT, path].filter(Boolean).join("/"), method)
      .reply(status, { message }, { "x-ratelimit-remaining": "900", location: `${HOST}/elsewhere` });
    const error = await (method === "GET" ? api.read(path) : api.create(path, {})).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SystemicError);
    expect(error.message).toMatch(remedy);
    expect(clock.sleeps).toEqual([]);
  });

  it("of one request's content quote GitHub, and are not systemic", async () => {
    const { api, server } = start();
    server
      .post(`${ROOT}/pulls`)
      .reply(422, { message: "Validation Failed", errors: [{ message: "No commits between a and b" }] });
    const error = await api.create("pulls", {}).catch((thrown) => thrown);
    expect(error.constructor).toBe(ContentHawkError);
    expect(error.message).toContain("No commits between a and b");
  });
});
