/** A map that remembers what it held at each time, so that a list can lag behind it. Null removes a key. */
export class Timeline<Key, Value> {
  readonly #versions = new Map<Key, { at: number; value: Value | null }[]>();
  changes = 0;

  set(key: Key, value: Value | null, at: number): void {
    this.changes++;
    this.#versions.set(key, [...(this.#versions.get(key) ?? []), { at, value }]);
  }

  get(key: Key, asOf = Number.POSITIVE_INFINITY): Value | null {
    return this.#versions.get(key)?.findLast(({ at }) => at <= asOf)?.value ?? null;
  }

  /** Every key that it ever had, oldest first. */
  keys(): Key[] {
    return [...this.#versions.keys()];
  }
}
