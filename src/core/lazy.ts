/** A value that is made when first asked for, and only once. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** A function that makes each key's value once. With a `WeakMap` as the store, a value lives as long as its key. */
export function memoize<Key, Value>(
  make: (key: Key) => Value,
  store: Store<NoInfer<Key>, NoInfer<Value>> = new Map(),
): (key: Key) => Value {
  return (key) => {
    const known = store.get(key);
    if (known !== undefined || store.has(key)) return known as Value;
    const value = make(key);
    store.set(key, value);
    return value;
  };
}

/** Remembers only the latest key. Unlike with a `WeakMap`, older values die young, which is far cheaper to collect. */
export function memoizeLatest<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (!latest || latest.key !== key) latest = { key, value: make(key) };
    return latest.value;
  };
}
