import type { Log } from "../core/log.ts";
import type { Model } from "../model/model.ts";

/** What a call may know of the process that makes it. */
export interface Environment {
  /** The site's folder, as an absolute path. */
  readonly directory: string;
  readonly env: NodeJS.ProcessEnv;
  readonly log: Log;
  readonly signal: AbortSignal;
  /** Answers in place of any configured model. */
  readonly override?: Model;
}

/** In place of the environment's model, and with a budget. */
export interface ModelChoice {
  readonly model?: string;
  readonly modelUrl?: string;
  readonly maxModelCalls?: number;
  readonly maxTokens?: number;
}

export function modelChoice({ model, modelUrl, maxModelCalls, maxTokens }: ModelChoice): ModelChoice {
  return { model, modelUrl, maxModelCalls, maxTokens };
}
