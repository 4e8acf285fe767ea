import type { ZodType } from "zod";
import type { Day } from "../core/text.ts";

export interface Question<Answer> {
  /** Names the schema: "verdict", "fix", "relevance" and so on. */
  readonly kind: string;
  /** The page that it is about, if any. A campaign keeps a page's answers until that page is finished. */
  readonly page?: string;
  /** Told to the model, but no part of the cache's key: the same work tomorrow is not paid for again. */
  readonly today?: Day;
  readonly instructions: string;
  readonly prompt: string;
  readonly schema: ZodType<Answer>;
  /** Throws `PageError` for an answer that fits the schema but cannot be used, which is then not cached. */
  readonly verify?: (answer: Answer) => void;
  /**
   * Why the asker would send an answer back, or null. A model that keeps the conversation, such as an agent, is told
   * at once, which saves putting the whole question again.
   */
  readonly critique?: (answer: Answer) => Promise<string | null>;
}

/**
 * Answers one question, with no tools. Throws `PageError` for an unusable reply, `PassingError` once retries are
 * spent, `SystemicError` for a bad key, quota or model, and `Interrupted` when the budget is used up.
 */
export interface Model {
  /** `provider:model-id` */
  readonly name: string;
  ask<Answer>(question: Question<Answer>): Promise<Answer>;
}

export interface Usage {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly searches: number;
}

export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, searches: 0 };

/** A paid answer, of a model or of a search, as JSON. */
export interface StoredAnswer {
  /** A hash of everything that the answer depends on. */
  readonly key: string;
  readonly page?: string;
  readonly value: unknown;
}

export interface AnswerStore {
  get(key: string): StoredAnswer | undefined;
  put(answer: StoredAnswer): void;
}
