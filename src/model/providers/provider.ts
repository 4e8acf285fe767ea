import { SystemicError } from "../../core/errors.ts";
import type { ModelSettings } from "../settings.ts";

export interface ModelRequest {
  readonly kind: string;
  readonly instructions: string;
  readonly prompt: string;
  /** JSON Schema. */
  readonly schema: object;
}

export interface ModelReply {
  readonly text: string;
  /** Why the text cannot be trusted, if the provider gave a sign of that. */
  readonly fault?: "was cut off" | "was a refusal" | "was not in the provider's format";
  /** Estimated where the provider gives none. */
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}

/** Sends one request, once. Throws `RequestFailed`. */
export type Send = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

/** For a provider that has no field for a schema. */
export function instructionsWithSchema({ instructions, schema }: ModelRequest): string {
  return `${instructions}\n\nReply with one JSON object that fits this JSON Schema, and nothing else:\n${JSON.stringify(schema)}`;
}

export function requireUrl({ name, url, variables }: ModelSettings): string {
  if (!url) throw new SystemicError(`${name} needs the address of its server. Set ${variables.url}.`);
  return url;
}

export function requireKey({ name, key, variables }: ModelSettings): string {
  if (!key) throw new SystemicError(`${name} needs a key. Set ${variables.key}.`);
  return key;
}
