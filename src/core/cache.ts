import { LRUCache } from "lru-cache";

/** Keeps values up to a total weight. Those used least recently are forgotten first. */
export interface Cache<Value> {
  has(key: string): boolean;
  get(key: string): Value | undefined;
  /** Returns the value. The newest is kept even if it outweighs the capacity alone. */
  set(key: string, value: Value): Value;
}

export function createCache<Value>(capacity: number, weigh: (value: Value) => number = () => 1): Cache<Value> {
  const values = new LRUCache<string, Value & {}>({
    maxSize: capacity,
    sizeCalculation: (value) => Math.min(capacity, Math.max(1, weigh(value))),
  });
  return {
    has: (key) => values.has(key),
    get: (key) => values.get(key),
    set(key, value) {
      values.set(key, value as Value & {});
      return value;
    },
  };
}
