/** Keeps values up to a total weight. Those used least recently are forgotten first. */
export interface Cache<Value> {
  get(key: string): Value | undefined;
  /** Returns the value. The newest is kept even if it outweighs the capacity alone. */
  put(key: string, value: Value): Value;
}

export function createCache<Value>(capacity: number, weigh: (value: Value) => number = () => 1): Cache<Value> {
  const values = new Map<string, Value>();
  let weight = 0;

  function forget(key: string): void {
    if (values.has(key)) weight -= weigh(values.get(key) as Value);
    values.delete(key);
  }

  function put(key: string, value: Value): Value {
    forget(key);
    weight += weigh(value);
    if (weight > capacity) {
      for (const oldest of values.keys()) {
        forget(oldest);
        if (weight <= capacity) break;
      }
    }
    values.set(key, value);
    return value;
  }

  return { put, get: (key) => (values.has(key) ? put(key, values.get(key) as Value) : undefined) };
}
