import { setImmediate } from "node:timers/promises";
import type { Random } from "./random.ts";
import { insist } from "./world.ts";

const MAX_REQUESTS = 5_000;

/** Holds every request to the forge or the model, and lets them through one at a time in an order that a seed fixes. */
export class Scheduler {
  #waiting: { owner: object; release: () => void }[] = [];

  turn(owner: object): Promise<void> {
    return new Promise((release) => this.#waiting.push({ owner, release }));
  }

  /** Until nothing waits. One owner keeps its turn for a stretch, as a run may stall for long between two requests. */
  async drain(random: Random, between: () => void): Promise<void> {
    const switching = random.pick([0.03, 0.15, 0.5]);
    let current: object | undefined;
    let requests = 0;
    for (await setImmediate(); this.#waiting.length > 0; await setImmediate()) {
      insist(++requests < MAX_REQUESTS, "every run ends");
      between();
      const own = this.#waiting.filter(({ owner }) => owner === current);
      const chosen = random.pick(own.length === 0 || random.chance(switching) ? this.#waiting : own);
      this.#waiting = this.#waiting.filter((other) => other !== chosen);
      current = chosen.owner;
      chosen.release();
    }
  }
}
