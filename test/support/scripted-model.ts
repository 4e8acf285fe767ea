// A scripted model in OpenAI's chat format. It proves plumbing, not judgement.
// It knows a page by the token `topic-NNN` in the prompt, and objects to the sentence `outdated(token)`.
import { setTimeout as sleep } from "node:timers/promises";
import { type Json, type Reply, serveJson } from "./json-server.ts";

export const outdated = (topic: string) => `Use Internet Explorer 6 for ${topic}.`;
export const current = (topic: string) => `Use a current browser for ${topic}.`;

export const finding = (quote: string, more: object = {}) => ({
  verdict: "needs_action",
  summary: "Recommends a retired browser",
  findings: [
    {
      quote,
      problem: "That browser is retired.",
      suggestion: "Recommend a current browser.",
      severity: "warning",
      ...more,
    },
  ],
});

export const completion = (content: string, finishReason = "stop", promptTokens = 100): Reply => ({
  status: 200,
  body: {
    id: "c",
    object: "chat.completion",
    created: 0,
    model: "scripted",
    choices: [{ index: 0, finish_reason: finishReason, message: { role: "assistant", content } }],
    usage: { prompt_tokens: promptTokens, completion_tokens: 50, total_tokens: promptTokens + 50 },
  },
});

export interface Call {
  at: number;
  body: Json;
  prompt: string;
  topic: string;
  kind: "verdict" | "fix" | "other";
}

/** An answer, or `{ http: reply }`, or nothing for the honest answer. */
export type Script = (call: Call) => Json;

/** Gives every field that the script left out the emptiest value that the schema allows. */
function complete(schema: Json, value: Json): Json {
  const choices: Json[] | false =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(schema.type) && schema.type.map((type: string) => ({ ...schema, type })));
  if (choices) return complete(choices.find(({ type }) => (type === "null") === (value == null)) ?? choices[0], value);
  if (schema.properties) {
    return Object.fromEntries(
      Object.entries(schema.properties).map(([key, field]) => [key, complete(field, value?.[key])]),
    );
  }
  if (schema.type === "array") return (value ?? []).map((item: Json) => complete(schema.items ?? {}, item));
  const least = Math.max(0, schema.minimum ?? 0, (schema.exclusiveMinimum ?? -1) + 1);
  const emptiest: Json = { string: "x".repeat(schema.minLength ?? 0), boolean: false, number: least, integer: least };
  return value ?? schema.const ?? schema.enum?.[0] ?? emptiest[schema.type] ?? null;
}

function honestAnswer({ kind, topic, prompt }: Call): Json {
  if (kind === "fix") {
    return { edits: [{ find: outdated(topic), replace: current(topic) }], explanation: "Named a current browser." };
  }
  if (kind !== "verdict") return {};
  const isStale = prompt.includes(outdated(topic)) && !prompt.includes(current(topic));
  return isStale ? finding(outdated(topic)) : { verdict: "clean", summary: "Up to date" };
}

function commonestTopic(prompt: string): string {
  const topics = prompt.match(/topic-\d+/g) ?? [];
  const count = (topic: string) => topics.filter((other) => other === topic).length;
  return topics.toSorted((a, b) => count(b) - count(a))[0] ?? "";
}

export async function serveModel() {
  const model = { calls: [] as Call[], latencyMs: 0, script: (() => undefined) as Script };
  const server = await serveJson(async ({ body, at }) => {
    const schema = body.response_format?.json_schema?.schema;
    if (!schema?.properties) return { status: 400, body: { error: { message: "The request has no JSON schema" } } };
    const prompt = body.messages.map(({ content }: Json) => content).join("\n");
    const kind = schema.properties.edits ? "fix" : schema.properties.findings ? "verdict" : "other";
    const call: Call = { at, body, prompt, kind, topic: commonestTopic(prompt) };
    model.calls.push(call);
    await sleep(model.latencyMs);
    const answer = model.script(call) ?? honestAnswer(call);
    return answer.http ?? completion(JSON.stringify(complete(schema, answer)), "stop", Math.ceil(prompt.length / 4));
  });
  /** Points ContentHawk at this model. */
  const env = {
    CONTENTHAWK_MODEL: "openai-compatible:scripted",
    CONTENTHAWK_MODEL_URL: `${server.url}/v1`,
    CONTENTHAWK_MODEL_KEY: "model-key",
  };
  return Object.assign(model, { url: server.url, close: server.close, env });
}
