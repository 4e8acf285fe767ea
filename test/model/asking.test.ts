import { expect, test } from "vitest";
import { Interrupted, PageError, PassingError, SystemicError } from "../../src/core/errors.ts";
import { BLUE, modelsOf, serve } from "../support/models.ts";
import { completion } from "../support/scripted-model.ts";

const failure = (status: number, message: string, headers = {}) => ({ status, headers, body: { error: { message } } });

test.each([
  ["a fence", `\`\`\`json\n${BLUE}\n\`\`\``],
  ["words around it", `Here it is: ${BLUE} Done.`],
  ["thinking first", `<think>Maybe {"colour":"red"}</think>\n${BLUE}`],
  ["a fence among braces", `Of {red, blue}:\r\n\`\`\`\r\n${BLUE}\r\n\`\`\`\r\n`],
])("an answer is read in spite of %s", async (_, text) => {
  const { env } = await serve(() => completion(text));
  expect(await modelsOf(env).ask()).toEqual({ colour: "blue" });
});

test.each([
  ["", /empty/],
  ["I cannot help with that.", /not JSON/],
  ['{"colour":"bl', /not JSON/],
  [`{"colour":"red"} or ${BLUE}`, /not JSON/],
  ['{"colour":3}', /did not fit its schema \(colour/],
])("the reply %j is no answer, and is not kept", async (text, words) => {
  const { env, requests } = await serve(() => completion(text));
  const { ask } = modelsOf(env);
  await expect(ask()).rejects.toThrow(words);
  await expect(ask()).rejects.toThrow(PageError);
  expect(requests).toHaveLength(2);
});

test.each([
  ["retry-after", () => failure(429, "Slow down", { "retry-after": "1" }), 1000],
  ["retry-after-ms", () => failure(429, "Slow down", { "retry-after-ms": "700", "retry-after": "0" }), 700],
  ["Google's retryDelay", () => ({ status: 429, body: { error: { details: [{ retryDelay: "0.7s" }] } } }), 700],
  ["no hint", () => failure(502, "Bad gateway"), 375],
])("a retry waits, given %s", async (_, refusal, waitMs) => {
  const { env, requests } = await serve(() => (requests.length === 1 ? refusal() : completion(BLUE)));
  const { ask, usage } = modelsOf(env);
  expect(await ask()).toEqual({ colour: "blue" });
  expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(waitMs);
  expect(usage().calls).toBe(2);
});

test("a wait of an hour is not sat out, and nothing more is sent", async () => {
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const { env, requests } = await serve(() => failure(429, "Slow down", { "retry-after": inAnHour }));
  const { ask } = modelsOf(env);
  await expect(ask()).rejects.toThrow(/wait of (59|60) minutes/);
  await expect(ask("Another")).rejects.toThrow(PassingError);
  expect(requests).toHaveLength(1);
});

test.each([
  ["a request", () => new Promise<never>(() => {})],
  ["a wait", () => failure(429, "Slow down", { "retry-after": "119" })],
])(
  "the signal ends %s",
  async (_, reply) => {
    const stop = new AbortController();
    const { env, requests } = await serve(() => {
      setTimeout(() => stop.abort(), 100);
      return reply();
    });
    await expect(modelsOf(env, { signal: stop.signal }).ask()).rejects.toThrow(Interrupted);
    expect(requests).toHaveLength(1);
  },
  30_000,
);

test("a server that is not there is named, with its setting", async () => {
  const { env, url, close } = await serve(() => completion(BLUE));
  close();
  const error = await modelsOf(env)
    .ask()
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PassingError);
  expect(error.message).toContain(`no answer at ${url}. Check that it is running and that CONTENTHAWK_MODEL_URL`);
});

test("once every question fails alike, the rest are not sent, but one success starts the count again", async () => {
  const { env, requests } = await serve(() =>
    requests.length === 10 ? completion(BLUE) : failure(400, "Unknown field"),
  );
  const { ask } = modelsOf(env);
  for (let page = 0; page < 40; page++) await ask(`Page ${page}`).catch(() => {});
  expect(requests).toHaveLength(26);
  await expect(ask()).rejects.toThrow(SystemicError);
});

test("a server that takes no schema gets it in words, in JSON mode", async () => {
  const { env, requests } = await serve(({ body }) =>
    body.response_format.type === "json_schema"
      ? failure(400, "This response_format type is unavailable")
      : completion(BLUE),
  );
  const { ask, usage } = modelsOf(env);
  await ask();
  await ask("The sea?");
  expect(requests.map(({ body }) => body.response_format.type)).toEqual(["json_schema", "json_object", "json_object"]);
  expect(requests[2].body.messages[0].content).toContain('"required":["colour"]');
  expect(usage().calls).toBe(3);
});

test.each(["short", `sk-${"long".repeat(100)}`])("a key that the server echoes is hidden", async (key) => {
  const { env } = await serve(() => failure(401, `Incorrect key: ${key}`));
  await expect(modelsOf({ ...env, CONTENTHAWK_MODEL_KEY: key }).ask()).rejects.toThrow("Incorrect key: ***)");
});

test("a redirect is not followed with the key", async () => {
  const elsewhere = await serve(() => completion(BLUE));
  const { env } = await serve(() => ({ status: 307, headers: { location: elsewhere.url }, body: "" }));
  await expect(modelsOf(env).ask()).rejects.toThrow(SystemicError);
  expect(elsewhere.requests).toEqual([]);
});

test("an address that serves a web page is asked once, and named as wrong", async () => {
  const { env, requests } = await serve(() => ({ status: 200, body: "<!DOCTYPE html><title>Invalid API key</title>" }));
  const { ask } = modelsOf(env);
  for (const page of ["One", "Two"]) await expect(ask(page)).rejects.toThrow(/Check CONTENTHAWK_MODEL_URL.*a web page/);
  expect(requests).toHaveLength(1);
});
