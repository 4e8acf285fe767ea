import type { AnswerStore, StoredAnswer } from "../../model/model.ts";

/** A store that can be handed answers from elsewhere, and that tells which ones a run has used. */
export interface AnswerCache extends AnswerStore {
  /** Adds answers that a ledger or a shard carried here. */
  load(answers: readonly StoredAnswer[]): void;
  /** The answers paid for or used since this was last called. */
  drain(): StoredAnswer[];
}

export function answerCache(store: AnswerStore): AnswerCache {
  const loaded = new Map<string, StoredAnswer>();
  let used = new Map<string, StoredAnswer>();
  return {
    get(key) {
      const answer = loaded.get(key) ?? store.get(key);
      if (answer) used.set(key, answer);
      return answer;
    },
    put(answer) {
      loaded.delete(answer.key);
      used.set(answer.key, answer);
      store.put(answer);
    },
    load(answers) {
      for (const answer of answers) loaded.set(answer.key, answer);
    },
    drain() {
      const answers = [...used.values()];
      used = new Map();
      return answers;
    },
  };
}
