import { SystemicError } from "../../core/errors.ts";
import { checkedFetch } from "../../http/json-api.ts";
import type { ModelSettings } from "../settings.ts";
import { requireKey, requireUrl, type Send } from "./provider.ts";
import { sendThrough } from "./sdk.ts";

/** Loads the one provider that is named. */
export async function connect(settings: ModelSettings): Promise<Send> {
  const { provider, id, key, variables } = settings;
  if (key && /[^ -~]/.test(key)) {
    throw new SystemicError(`${variables.key} holds a line break or a character that no key has. Copy the key again.`);
  }
  const service = (): { baseURL: string; apiKey: string; fetch: typeof fetch } => ({
    baseURL: requireUrl(settings),
    apiKey: requireKey(settings),
    fetch: checkedFetch,
  });
  switch (provider) {
    case "openai":
      return sendThrough((await import("@ai-sdk/openai")).createOpenAI(service()).chat(id));
    case "azure":
      return (await import("./azure.ts")).connectAzure(settings);
    case "anthropic":
      // The SDK's default is the model's own maximum, which Anthropic serves only to a streaming client.
      return sendThrough((await import("@ai-sdk/anthropic")).createAnthropic(service())(id), 16_000);
    case "google":
      return sendThrough((await import("@ai-sdk/google")).createGoogleGenerativeAI(service())(id));
    case "openai-compatible":
      return (await import("./openai-compatible.ts")).connectCompatible(settings);
    case "ollama":
      return (await import("./ollama.ts")).connectOllama(settings);
    case "copilot":
      return (await import("./copilot.ts")).connectCopilot(settings);
    case "command":
      return (await import("./command.ts")).connectCommand(settings);
  }
}
