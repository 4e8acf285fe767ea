import { createCache } from "../../core/cache.ts";

/** Answers that never change. Those used least recently are forgotten first, and a failure is not kept. */
export interface Memo<T> {
  get(key: string, load: () => Promise<T>): Promise<T>;
  peek(key: string): T | undefined;
  put(key: string, value: T): void;
}

export function createMemo<T>(capacity: number, weigh?: (value: T) => number): Memo<T> {
  const answers = createCache(capacity, weigh);
  const loading = new Map<string, Promise<T>>();

  return {
    put: answers.set,
    peek: answers.get,
    async get(key, load) {
      const known = answers.get(key);
      if (known !== undefined) return known;
      const answer = loading.get(key) ?? load();
      loading.set(key, answer);
      try {
        return answers.set(key, await answer);
      } finally {
        loading.delete(key);
      }
    },
  };
}
