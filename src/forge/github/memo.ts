/** Answers that never change. Those used least recently are forgotten first, and a failure is not kept. */
export interface Memo<T> {
  get(key: string, load: () => Promise<T>): Promise<T>;
  peek(key: string): T | undefined;
  put(key: string, value: T): void;
}

/** The newest answer is kept even if it outweighs `capacity` alone. */
export function createMemo<T>(capacity: number, weigh: (value: T) => number = () => 1): Memo<T> {
  const answers = new Map<string, T>();
  const loading = new Map<string, Promise<T>>();
  let weight = 0;

  function forget(key: string): void {
    if (answers.has(key)) weight -= weigh(answers.get(key) as T);
    answers.delete(key);
  }

  function put(key: string, value: T): T {
    forget(key);
    weight += weigh(value);
    for (const oldest of answers.keys()) {
      if (weight <= capacity) break;
      forget(oldest);
    }
    answers.set(key, value);
    return value;
  }

  return {
    put,
    peek: (key) => answers.get(key),
    async get(key, load) {
      if (answers.has(key)) return put(key, answers.get(key) as T);
      const answer = loading.get(key) ?? load();
      loading.set(key, answer);
      try {
        return put(key, await answer);
      } finally {
        loading.delete(key);
      }
    },
  };
}
