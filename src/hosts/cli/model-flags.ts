import type { AssistantOptions } from "../../findings/model/assistants.ts";
import { wholeNumber } from "../whole-number.ts";

export interface ModelFlags {
  readonly model?: string;
  readonly modelUrl?: string;
  readonly maxModelCalls?: string;
  readonly maxTokens?: string;
}

export function modelOptions(
  flags: ModelFlags,
): Pick<AssistantOptions, "model" | "modelUrl" | "maxCalls" | "maxTokens"> {
  return {
    model: flags.model,
    modelUrl: flags.modelUrl,
    maxCalls: wholeNumber("--max-model-calls", flags.maxModelCalls),
    maxTokens: wholeNumber("--max-tokens", flags.maxTokens),
  };
}
