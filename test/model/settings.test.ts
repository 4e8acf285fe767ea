import { expect, test } from "vitest";
import { InputError, SystemicError } from "../../src/core/errors.ts";
import { readModelSettings } from "../../src/model/settings.ts";
import { modelsOf } from "../support/models.ts";

test("empty settings, as Actions passes them, mean no model and no search", () => {
  const { judge, fixer, search } = modelsOf({ CONTENTHAWK_MODEL: " ", TAVILY_API_KEY: "" }, { model: "" });
  expect([judge, fixer, search]).toEqual([null, null, null]);
});

test.each([
  ["openai-compatible:qwen3:8b", {}, { id: "qwen3:8b", url: null }],
  [" OpenAI : m ", {}, { name: "openai:m", url: "https://api.openai.com/v1" }],
  ["copilot", {}, { name: "copilot:auto" }],
  ["openai:m", { OPENAI_API_KEY: "usual", CONTENTHAWK_MODEL_KEY: "ours" }, { key: "ours" }],
  ["openai:m", { OPENAI_API_KEY: "usual", CONTENTHAWK_MODEL_KEY: "" }, { key: "usual" }],
  ["openai-compatible:m", { OPENAI_API_KEY: "usual" }, { key: null }],
  ["openai:m", { CONTENTHAWK_MODEL_URL: "https://a.example/v1/chat/completions" }, { url: "https://a.example/v1" }],
  ["ollama:m", {}, { url: "http://127.0.0.1:11434" }],
  ["ollama:m", { OLLAMA_HOST: ":9000" }, { url: "http://127.0.0.1:9000" }],
])("%s with %j", (model, env, expected) => {
  expect(readModelSettings({ CONTENTHAWK_MODEL: "google:outranked", ...env }, { model })?.judge).toMatchObject(
    expected,
  );
});

test.each([
  [{ CONTENTHAWK_FIXER_MODEL: "openai:large" }, { id: "large", key: "judge's", url: "https://a.example/v1" }],
  [{ CONTENTHAWK_FIXER_MODEL: "anthropic:m" }, { key: null, url: "https://api.anthropic.com/v1" }],
  [{ CONTENTHAWK_FIXER_MODEL: "openai:m", CONTENTHAWK_FIXER_MODEL_URL: "https://b.example" }, { key: null }],
  [{ CONTENTHAWK_FIXER_MODEL: "anthropic:m", CONTENTHAWK_FIXER_MODEL_KEY: "own" }, { key: "own" }],
])("the fixer shares the judge's key only at the same service: %j", (env, expected) => {
  const judge = {
    CONTENTHAWK_MODEL: "openai:m",
    CONTENTHAWK_MODEL_KEY: "judge's",
    CONTENTHAWK_MODEL_URL: "https://a.example",
  };
  expect(readModelSettings({ ...judge, ...env }, {})?.fixer).toMatchObject(expected);
});

test.each([
  [{ CONTENTHAWK_MODEL: "some-model" }, /provider:model-id.*openai, anthropic/],
  [{ CONTENTHAWK_MODEL: "openai:" }, /does not name a model/],
  [{ CONTENTHAWK_MODEL: "constructor:m" }, /does not name a model/],
  [{ CONTENTHAWK_MODEL: "openai:m", CONTENTHAWK_FIXER_MODEL: "m" }, /CONTENTHAWK_FIXER_MODEL/],
  [{ CONTENTHAWK_MODEL: "openai:m", CONTENTHAWK_MODEL_URL: "llm.example:80" }, /CONTENTHAWK_MODEL_URL must start/],
  [{ CONTENTHAWK_MODEL: "openai:m", OPENAI_BASE_URL: "https://me:pw@a.example" }, /^OPENAI_BASE_URL must not hold/],
  [{ CONTENTHAWK_MAX_SEARCHES: "many" }, /whole number/],
])("%j is refused", (env, words) => {
  expect(() => modelsOf(env)).toThrow(InputError);
  expect(() => modelsOf(env)).toThrow(words);
});

test.each([
  [{ CONTENTHAWK_MODEL: "anthropic:m" }, "needs a key. Set CONTENTHAWK_MODEL_KEY or ANTHROPIC_API_KEY."],
  [{ CONTENTHAWK_MODEL: "openai-compatible:m" }, "Set CONTENTHAWK_MODEL_URL."],
  [{ CONTENTHAWK_MODEL: "openai-compatible:m", CONTENTHAWK_MODEL_KEY: "sk-one\ntwo" }, "KEY holds a line break"],
])("%j stops the first question, before any call", async (env, words) => {
  const { ask, usage } = modelsOf(env);
  await expect(ask()).rejects.toThrow(SystemicError);
  await expect(ask()).rejects.toThrow(words);
  expect(usage().calls).toBe(0);
});
