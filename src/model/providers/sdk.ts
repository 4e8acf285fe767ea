import type { LanguageModel } from "ai";
import { ContentHawkError } from "../../core/errors.ts";
import { RequestFailed } from "../../http/request-failed.ts";
import type { ModelReply, Send } from "./provider.ts";

type SdkModel = Extract<LanguageModel, { specificationVersion: "v3" }>;

const FAULTS: Readonly<Record<string, ModelReply["fault"]>> = {
  length: "was cut off",
  error: "was cut off",
  "content-filter": "was a refusal",
};

/**
 * Calls an AI SDK provider directly. `generateText` would add retries that no budget sees, warnings on the console,
 * and a slower start. No temperature is sent: recent models refuse one.
 */
export function sendThrough(model: SdkModel, maxOutputTokens?: number): Send {
  return async ({ kind, instructions, prompt, schema }, abortSignal) => {
    try {
      const { content, finishReason, usage } = await model.doGenerate({
        prompt: [
          { role: "system", content: instructions },
          { role: "user", content: [{ type: "text", text: prompt }] },
        ],
        responseFormat: { type: "json", name: kind.replace(/[^\w-]/g, "_"), schema },
        maxOutputTokens,
        abortSignal,
      });
      return {
        text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
        fault: FAULTS[finishReason.unified],
        inputTokens: usage.inputTokens.total,
        outputTokens: usage.outputTokens.total,
      };
    } catch (error) {
      if (error instanceof RequestFailed || error instanceof ContentHawkError) throw error;
      // `checkedFetch` has dealt with the network and the status, so the SDK could not read what came.
      return { text: "", fault: "was not in the provider's format" };
    }
  };
}
