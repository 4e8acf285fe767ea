import { createHash } from "node:crypto";
import { messageOf } from "../core/errors.ts";
import type { Log } from "../core/log.ts";
import type { AnswerStore, StoredAnswer } from "./model.ts";

/** The date is in no key, so this is how long an answer may ignore what has happened in the world. */
export const ANSWER_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

interface Purchase<Answer> {
  /** Everything that the answer depends on. */
  readonly identity: readonly string[];
  readonly page: string | undefined;
  /** Checks a stored answer as if it were new: a store is a file that anyone may have edited. Throws if it is unfit. */
  readonly revive: (stored: unknown) => Answer;
  readonly buy: () => Promise<Answer>;
}

/** Gives the stored answer, or the one already on its way, or buys and stores it. */
export type Cache = <Answer>(purchase: Purchase<Answer>) => Promise<Answer>;

export function createCache(store: AnswerStore, log: Log): Cache {
  const inFlight = new Map<string, Promise<unknown>>();
  let hasWarned = false;

  function keep(answer: StoredAnswer): void {
    try {
      store.put(answer);
    } catch (error) {
      if (!hasWarned) log.warn(`Answers could not be saved, so a later run will pay again: ${messageOf(error)}`);
      hasWarned = true;
    }
  }

  return async ({ identity, page, revive, buy }) => {
    const key = createHash("sha256").update(JSON.stringify(identity)).digest("hex");
    const stored = recall(store.get(key), revive);
    if (stored) return stored.answer;
    const awaited = inFlight.get(key);
    if (awaited) return revive(await awaited);

    const bought = buy();
    inFlight.set(key, bought);
    try {
      const answer = await bought;
      keep({ key, page, value: { at: new Date().toISOString(), answer } });
      return answer;
    } finally {
      inFlight.delete(key);
    }
  };
}

function recall<Answer>(
  stored: StoredAnswer | undefined,
  revive: (stored: unknown) => Answer,
): { answer: Answer } | null {
  if (!stored) return null;
  try {
    const { at, answer } = stored.value as { at: string; answer: unknown };
    return Date.now() - Date.parse(at) <= ANSWER_LIFE_MS ? { answer: revive(answer) } : null;
  } catch {
    return null;
  }
}
