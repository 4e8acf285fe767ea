/** Keeps values up to a total weight. Those used least recently are forgotten first. */
export interface Cache<Value> {
  has(key: string): boolean;
  get(key: string): Value | undefined;
  /** Returns the value. The newest is kept even if it outweighs the capacity alone. */
  set(key: string, value: Value): Value;
}

export function createCache<Value>(capacity: number, weigh: (value: Value) => number = () => 1): Cache<Value> {
  const values = new Map<string, Value>();
  // A new iterator would step over every deleted entry again.
  const oldestFirst = values.keys();
  let weight = 0;

  function forget(key: string): void {
    if (values.has(key)) weight -= weigh(values.get(key) as Value);
    values.delete(key);
  }

  function set(key: string, value: Value): Value {
    forget(key);
    weight += weigh(value);
    while (weight > capacity && values.size > 0) forget(oldestFirst.next().value as string);
    values.set(key, value);
    return value;
  }

  return {
    set,
    has: (key) => values.has(key),
    get: (key) => (values.has(key) ? set(key, values.get(key) as Value) : undefined),
  };
}
