import { count } from "../core/text.ts";
import { BudgetSpent } from "./errors.ts";
import { NO_USAGE, type Usage } from "./model.ts";

/** Held back for an answer, until a longer one has been seen. */
const LEAST_ANSWER_TOKENS = 500;

export interface Budget {
  readonly maxCalls?: number;
  readonly maxTokens?: number;
  readonly maxSearches?: number;
}

export interface Tokens {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** Counts what a run uses, across all its models, and refuses what the budget does not cover. */
export interface Meter {
  /** Resolves when a request of this size is covered. `settle` must follow. */
  reserve(inputTokens: number): Promise<Reservation>;
  /** Allows only so many more calls, until the function that it returns is called. */
  limitCalls(calls: number, reason: string): () => void;
  /** Whether a run may end before it has asked about every page. */
  hasBudget(): boolean;
  countSearch(): void;
  usage(): Usage;
}

interface Reservation {
  /** With null if the request was never sent. */
  settle(used: Tokens | null): void;
}

/** Four bytes a token is the usual figure for English; counting bytes keeps it close for other scripts. */
export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

export function createMeter({ maxCalls = Infinity, maxTokens = Infinity, maxSearches = Infinity }: Budget): Meter {
  const used = { ...NO_USAGE };
  const waiting: (() => void)[] = [];
  const limits = new Set<{ readonly calls: number; readonly reason: string }>();
  let heldTokens = 0;
  let longestAnswer = LEAST_ANSWER_TOKENS;

  function hold(tokens: number): Reservation {
    used.calls += 1;
    heldTokens += tokens;
    return {
      settle(spent) {
        heldTokens -= tokens;
        if (spent) {
          used.inputTokens += spent.inputTokens;
          used.outputTokens += spent.outputTokens;
          longestAnswer = Math.max(longestAnswer, spent.outputTokens);
        } else used.calls -= 1;
        for (const wake of waiting.splice(0)) wake();
      },
    };
  }

  return {
    async reserve(inputTokens) {
      for (;;) {
        if (used.calls >= maxCalls) throw new BudgetSpent(`The budget of ${count(maxCalls, "model call")} is spent.`);
        for (const { calls, reason } of limits) if (used.calls >= calls) throw new BudgetSpent(reason);
        // Code and tables take more tokens than prose does.
        const needed = Math.ceil(inputTokens * 1.5) + longestAnswer;
        const left = maxTokens - used.inputTokens - used.outputTokens;
        if (needed > left) {
          throw new BudgetSpent(`The budget of ${count(maxTokens, "token")} does not cover another model call.`);
        }
        if (needed <= left - heldTokens) return hold(needed);
        await new Promise<void>((wake) => waiting.push(wake));
      }
    },
    limitCalls(calls, reason) {
      const limit = { calls: used.calls + calls, reason };
      limits.add(limit);
      return () => void limits.delete(limit);
    },
    hasBudget: () => limits.size > 0 || Math.min(maxCalls, maxTokens) < Infinity,
    countSearch() {
      if (used.searches >= maxSearches) {
        throw new BudgetSpent(`The budget of ${count(maxSearches, "web search", "web searches")} is spent.`);
      }
      used.searches += 1;
    },
    usage: () => ({ ...used }),
  };
}
