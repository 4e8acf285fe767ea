/** The only source of chance in a simulation. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2545f491);
  }

  /** From 0 up to, but not including, the limit. A counter is stirred, as in SplitMix. */
  below(limit: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  chance(probability: number): boolean {
    return this.below(1_000_000) < probability * 1_000_000;
  }

  /** Undefined if there is nothing to pick from. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
