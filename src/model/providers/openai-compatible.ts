import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { checkedFetch } from "../../http/json-api.ts";
import { RequestFailed } from "../../http/request-failed.ts";
import type { ModelSettings } from "../settings.ts";
import { instructionsWithSchema, requireUrl, type Send } from "./provider.ts";
import { sendThrough } from "./sdk.ts";

/** Asks for output by schema. A server that has only a JSON mode is given the schema in words from then on. */
export function connectCompatible(settings: ModelSettings): Send {
  const service = {
    name: "server",
    baseURL: requireUrl(settings),
    apiKey: settings.key ?? undefined,
    fetch: checkedFetch,
  };
  const open = (supportsStructuredOutputs: boolean): Send =>
    sendThrough(createOpenAICompatible({ ...service, supportsStructuredOutputs })(settings.id));
  const [bySchema, inJsonMode] = [open(true), open(false)];
  let takesSchemas = true;

  return async (request, signal) => {
    if (!takesSchemas) return inJsonMode({ ...request, instructions: instructionsWithSchema(request) }, signal);
    try {
      return await bySchema(request, signal);
    } catch (error) {
      if (!refusesSchemas(error)) throw error;
      takesSchemas = false;
      // Back through the retries, so that the budget counts the second request too.
      throw new RequestFailed("unanswered", error.message, 0);
    }
  };
}

function refusesSchemas(error: unknown): error is RequestFailed {
  return (
    error instanceof RequestFailed &&
    (error.status === 400 || error.status === 422) &&
    /response_format|json_schema/.test(error.message)
  );
}
