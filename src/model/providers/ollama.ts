import { postJson } from "../../http/json-api.ts";
import { tokensIn } from "../meter.ts";
import type { ModelSettings } from "../settings.ts";
import { instructionsWithSchema, requireUrl, type Send } from "./provider.ts";

const LEAST_CONTEXT = 8192;
const ANSWER_ROOM = 4096;

interface ChatResponse {
  readonly message?: { readonly content?: string };
  readonly done?: boolean;
  readonly done_reason?: string;
  readonly prompt_eval_count?: number;
  readonly eval_count?: number;
}

/** Ollama's own API. Its OpenAI-style one cannot set the context's size, and drops what does not fit in silence. */
export function connectOllama(settings: ModelSettings): Send {
  const url = `${requireUrl(settings).replace(/\/(v1|api)$/, "")}/api/chat`;
  let context = LEAST_CONTEXT;

  return async (request, signal) => {
    const instructions = instructionsWithSchema(request);
    // It only grows, and by doubling, because Ollama loads the model again whenever it changes.
    while (context < 1.5 * tokensIn(instructions + request.prompt) + ANSWER_ROOM) context *= 2;
    const body = {
      model: settings.id,
      messages: [
        { role: "system", content: instructions },
        { role: "user", content: request.prompt },
      ],
      format: request.schema,
      stream: false,
      truncate: false,
      shift: false,
      options: { num_ctx: context },
    };
    const reply: ChatResponse = Object(await postJson(url, settings.key, body, signal));
    return {
      text: String(reply.message?.content ?? ""),
      fault: reply.done === false || reply.done_reason === "length" ? "was cut off" : undefined,
      inputTokens: reply.prompt_eval_count,
      outputTokens: reply.eval_count,
    };
  };
}
