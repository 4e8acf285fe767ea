import { LLMock } from "@copilotkit/aimock";
import nock from "nock";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { PageError, PassingError, SystemicError } from "../../src/core/errors.ts";
import { TooLong } from "../../src/model/errors.ts";
import type { Json } from "../support/json-server.ts";
import { BLUE, modelsOf } from "../support/models.ts";
import { completion } from "../support/scripted-model.ts";

const KEY = "sk-0123456789abcdef";
const SCHEMA = { type: "object", properties: { colour: { type: "string" } }, required: ["colour"] };
const STRICT = {
  type: "json_schema",
  json_schema: { strict: true, schema: { ...SCHEMA, additionalProperties: false } },
};
const MESSAGES = [
  { role: "system", content: expect.stringContaining("Name a colour.") },
  { role: "user", content: "The sky?" },
];

const chat = {
  body: { model: "m", messages: MESSAGES, response_format: STRICT },
  reply: (text: string, isCut = false) => completion(text, isCut ? "length" : "stop").body as Json,
};

const PROVIDERS: Record<string, Json> = {
  openai: {
    ...chat,
    env: { OPENAI_API_KEY: KEY },
    url: "https://api.openai.com/v1/chat/completions",
    headers: { authorization: `Bearer ${KEY}` },
  },
  azure: {
    ...chat,
    env: { AZURE_OPENAI_API_KEY: KEY, AZURE_OPENAI_ENDPOINT: "https://acme.openai.azure.com/" },
    url: "https://acme.openai.azure.com/openai/v1/chat/completions",
    headers: { "api-key": KEY },
  },
  "openai-compatible": {
    ...chat,
    env: { CONTENTHAWK_MODEL_KEY: `${KEY}\n`, CONTENTHAWK_MODEL_URL: "https://llm.example/api/v1/" },
    url: "https://llm.example/api/v1/chat/completions",
    headers: { authorization: `Bearer ${KEY}` },
  },
  anthropic: {
    id: "claude-m",
    env: { ANTHROPIC_API_KEY: KEY },
    url: "https://api.anthropic.com/v1/messages",
    headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" },
    body: { max_tokens: 16_000, system: [{ text: "Name a colour." }], output_config: { format: { schema: SCHEMA } } },
    reply: (text: string, isCut = false) => ({
      type: "message",
      content: [{ type: "text", text }],
      stop_reason: isCut ? "max_tokens" : "end_turn",
      usage: { input_tokens: 100, output_tokens: 50 },
    }),
  },
  google: {
    env: { GEMINI_API_KEY: KEY },
    url: "https://generativelanguage.googleapis.com/v1beta/models/m:generateContent",
    headers: { "x-goog-api-key": KEY },
    body: { contents: [{ parts: [{ text: "The sky?" }] }], generationConfig: { responseMimeType: "application/json" } },
    reply: (text: string, isCut = false) => ({
      candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason: isCut ? "MAX_TOKENS" : "STOP" }],
      usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 50 },
    }),
  },
  ollama: {
    env: { OLLAMA_HOST: "gpu.example", OLLAMA_API_KEY: KEY },
    url: "http://gpu.example:11434/api/chat",
    headers: { authorization: `Bearer ${KEY}` },
    body: {
      messages: MESSAGES,
      format: SCHEMA,
      stream: false,
      truncate: false,
      shift: false,
      options: { num_ctx: 8192 },
    },
    reply: (content: string, isCut = false) => ({
      message: { role: "assistant", content },
      done: true,
      done_reason: isCut ? "length" : "stop",
      prompt_eval_count: 100,
      eval_count: 50,
    }),
  },
};

function intercept(provider: string, status: number, reply: Json) {
  const { id = "m", env, url, headers } = PROVIDERS[provider];
  const { origin, pathname } = new URL(url);
  const bodies: Json[] = [];
  nock(origin, { reqheaders: headers })
    .persist()
    .post(pathname)
    .query(true)
    .reply((_, body) => {
      bodies.push(body);
      return [status, reply, { "retry-after": "0" }];
    });
  return { bodies, ...modelsOf({ CONTENTHAWK_MODEL: `${provider}:${id}`, ...env }) };
}

beforeAll(() => {
  nock.disableNetConnect();
  nock.enableNetConnect("127.0.0.1");
});
afterEach(() => void nock.cleanAll());
afterAll(() => nock.restore());

const DEPLOYMENT = "/openai/deployments/dep/chat/completions";
test.each([
  [`${DEPLOYMENT}?api-version=2025-01-01-preview`, `${DEPLOYMENT}?api-version=2025-01-01-preview`],
  ["/openai/deployments/dep/", `${DEPLOYMENT}?api-version=2024-10-21`],
  ["/openai", "/openai/v1/chat/completions"],
  ["/openai/v1/chat/completions", "/openai/v1/chat/completions"],
  ["/openai/responses?api-version=2025-04-01-preview", "/openai/v1/chat/completions"],
])("Azure's address %s is asked at %s", async (given, asked) => {
  for (const origin of ["https://acme.openai.azure.com", "https://gateway.example"]) {
    nock(origin, { reqheaders: { "api-key": KEY } })
      .post(asked)
      .reply(200, chat.reply(BLUE));
    const env = { CONTENTHAWK_MODEL: "azure:m", AZURE_OPENAI_API_KEY: KEY, AZURE_OPENAI_ENDPOINT: origin + given };
    expect(await modelsOf(env).ask()).toEqual({ colour: "blue" });
  }
});

describe.each(Object.keys(PROVIDERS))("%s", (provider) => {
  const { body, reply } = PROVIDERS[provider];

  test("sends the key and the schema, with no temperature and no tools, and reads the answer and its cost", async () => {
    const { ask, bodies, usage } = intercept(provider, 200, reply(BLUE));
    expect(await ask()).toEqual({ colour: "blue" });
    expect(bodies).toMatchObject([body]);
    expect(JSON.stringify(bodies)).toContain('"required":["colour"]');
    expect(JSON.stringify(bodies)).not.toMatch(/temperature|"tools"/);
    expect(usage()).toEqual({ calls: 1, inputTokens: 100, outputTokens: 50, searches: 0 });
  });

  test("does not believe a reply that was cut off, even if it parses", async () => {
    await expect(intercept(provider, 200, reply(BLUE, true)).ask()).rejects.toThrow(/cut off/);
  });

  test("blames the page alone for JSON of another shape", async () => {
    await expect(intercept(provider, 200, { hello: 1 }).ask()).rejects.toThrow(PageError);
  });
});

const openai = (code: string | null, message: string) => ({ error: { message, type: "invalid_request_error", code } });
const anthropic = (type: string, message: string) => ({ type: "error", error: { type, message } });
const google = (status: string, message: string, details: object[] = []) => ({ error: { message, status, details } });
const googleQuota = (quotaId: string) =>
  google("RESOURCE_EXHAUSTED", "You exceeded your current quota.", [{ violations: [{ quotaId }] }]);

const MEANINGS = {
  key: [SystemicError, /^The key for \S+ was refused\. Check \w+_KEY/, 1],
  quota: [SystemicError, /^The quota for \S+ is spent/, 1],
  model: [SystemicError, /is retired or unknown\. Name another in CONTENTHAWK_MODEL/, 1],
  address: [SystemicError, /does not serve .* Check CONTENTHAWK_MODEL_URL/, 1],
  long: [TooLong, /too long/, 2],
  page: [PageError, /refused|did not take/, 2],
  limited: [PassingError, /rate-limited/, 14],
  outage: [PassingError, /keeps failing/, 8],
} as const;

test.each<[string, number, keyof typeof MEANINGS, Json]>([
  ["openai", 401, "key", openai("invalid_api_key", `Incorrect API key provided: ${KEY}`)],
  ["openai", 429, "quota", openai("insufficient_quota", "You exceeded your current quota.")],
  ["openai", 429, "limited", openai("rate_limit_exceeded", "Rate limit reached. Add a payment method under billing.")],
  ["openai", 404, "model", openai("model_not_found", "The model `m` has been deprecated")],
  ["openai", 400, "long", openai("context_length_exceeded", "This model's maximum context length is 8192 tokens.")],
  ["openai", 500, "outage", openai(null, "The server had an error")],
  ["azure", 401, "key", openai("401", "Access denied due to invalid subscription key or wrong API endpoint.")],
  ["azure", 404, "model", openai("DeploymentNotFound", "The API deployment for this resource does not exist.")],
  ["azure", 429, "limited", openai("429", "Exceeded token rate limit. Go to aka.ms/oai/quotaincrease to raise it.")],
  ["azure", 400, "page", openai("content_filter", "The response was filtered")],
  ["anthropic", 401, "key", anthropic("authentication_error", "invalid x-api-key")],
  ["anthropic", 400, "quota", anthropic("invalid_request_error", "Your credit balance is too low to access the API.")],
  ["anthropic", 400, "quota", anthropic("invalid_request_error", "You have reached your specified API usage limits.")],
  ["anthropic", 429, "quota", anthropic("rate_limit_error", "enforced_spend_limit_reached")],
  ["anthropic", 404, "model", anthropic("not_found_error", "model: claude-m")],
  ["anthropic", 400, "long", anthropic("invalid_request_error", "prompt is too long: 210000 tokens > 200000 maximum")],
  ["anthropic", 529, "outage", anthropic("overloaded_error", "Overloaded")],
  ["google", 400, "key", google("INVALID_ARGUMENT", "API key not valid.", [{ reason: "API_KEY_INVALID" }])],
  ["google", 429, "quota", googleQuota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")],
  ["google", 429, "limited", googleQuota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier")],
  ["google", 404, "model", google("NOT_FOUND", "models/m is not found for API version v1beta")],
  ["ollama", 404, "model", { error: "model 'm' not found" }],
  ["ollama", 400, "long", { error: "the input length exceeds the context length" }],
  ["ollama", 503, "outage", { error: "server busy, please try again" }],
  ["openai-compatible", 402, "quota", { error: { message: "Payment required" } }],
  ["openai-compatible", 200, "quota", { error: { code: 402, message: "Insufficient credits" } }],
  ["openai-compatible", 500, "long", { error: { type: "exceed_context_size_error", message: "It exceeds the size" } }],
  ["openai-compatible", 404, "address", "<html>Not Found</html>"],
  ["openai-compatible", 308, "address", ""],
  ["openai-compatible", 422, "page", { detail: [{ msg: "Bad field", input: "A page on invalid API key errors" }] }],
])("%s answers %i: %s", async (provider, status, meaning, reply) => {
  const [kind, words, requestsForTwoQuestions] = MEANINGS[meaning];
  const { ask, bodies } = intercept(provider, status, reply);
  const error = await ask().catch((thrown) => thrown);
  expect(error.constructor).toBe(kind);
  expect(error.message).toMatch(words);
  expect(error.message).not.toContain(KEY);
  await expect(ask("The sea?")).rejects.toThrow(kind);
  expect(bodies).toHaveLength(requestsForTwoQuestions);
});

test("Anthropic's refusal, which comes as a 200, is no answer", async () => {
  const reply = { ...PROVIDERS.anthropic.reply(BLUE), stop_reason: "refusal" };
  await expect(intercept("anthropic", 200, reply).ask()).rejects.toThrow(/refusal/);
});

test("Ollama's context grows to hold a long prompt, and does not shrink again", async () => {
  const { ask, bodies } = intercept("ollama", 200, PROVIDERS.ollama.reply(BLUE));
  for (const prompt of ["short", "word ".repeat(10_000), "short again"]) await ask(prompt);
  expect(bodies.map(({ options }) => options.num_ctx)).toEqual([8192, 32_768, 32_768]);
});

describe("against aimock, which others wrote", () => {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  beforeAll(() => mock.onMessage(/sky/, { content: BLUE }).start());
  afterAll(() => mock.stop());

  test.each([
    ["openai:m", ""],
    ["anthropic:claude-m", ""],
    ["google:m", ""],
    ["azure:m", ""],
    ["openai-compatible:m", "/v1"],
    ["ollama:m:8b", "/v1"],
  ])("%s", async (model, path) => {
    const { ask } = modelsOf({ CONTENTHAWK_MODEL_KEY: KEY }, { model, modelUrl: mock.url + path });
    expect(await ask()).toEqual({ colour: "blue" });
    mock.nextRequestError(401, { message: "No" });
    await expect(ask("The sky again?")).rejects.toThrow(/key .* was refused/);
  });

  test("Tavily", async () => {
    const result = { title: "Lifecycle", url: "https://lifecycle.example/ie", content: "Retired." };
    mock.onSearch("browser", [result]);
    const { search } = modelsOf({ TAVILY_API_KEY: KEY, TAVILY_API_URL: mock.url });
    expect(await search?.find("browser end of life")).toEqual([result]);
  });
});
