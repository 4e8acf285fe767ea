// One visit at a time to each repository. What is asked for while a visit waits is merged into it.
import { setTimeout as delay } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { mergeWork, type Target, type Work } from "./work.ts";

/** An installation that waits for its rate limit holds only its own few places. */
const MAX_AT_ONCE = { inAll: 64, perInstallation: 4 } as const;

export interface Queue<Result> {
  /** Settles with the visit that does this work. `waitMs` lets the rest of a burst arrive first. */
  add(target: Target, work: Work, waitMs?: number): Promise<Result>;
  /** Settles once nothing waits and nothing runs. */
  drained(): Promise<void>;
}

interface Waiting<Result> {
  readonly order: { target: Target; work: Work };
  readonly done: Promise<Result>;
}

/** `visit` reports its own failures, and never rejects. */
export function createQueue<Result>(visit: (target: Target, work: Work) => Promise<Result>): Queue<Result> {
  const waiting = new Map<string, Waiting<Result>>();
  const lastVisits = new Map<string, Promise<Result>>();
  const lanes = new Map<number, LimitFunction>();
  const inAll = pLimit(MAX_AT_ONCE.inAll);

  function inTurn({ installation }: Target, run: () => Promise<Result>): Promise<Result> {
    const lane = lanes.get(installation) ?? pLimit(MAX_AT_ONCE.perInstallation);
    lanes.set(installation, lane);
    return lane(() => inAll(run));
  }

  function schedule(key: string, order: Waiting<Result>["order"], waitMs: number): Promise<Result> {
    const start = (): Promise<Result> => {
      waiting.delete(key);
      return visit(order.target, order.work);
    };
    const done: Promise<Result> = Promise.all([lastVisits.get(key), delay(waitMs)])
      .then(() => inTurn(order.target, start))
      .finally(() => lastVisits.get(key) === done && lastVisits.delete(key));
    waiting.set(key, { order, done });
    lastVisits.set(key, done);
    return done;
  }

  return {
    add(target, work, waitMs = 0) {
      const key = target.repository.toLowerCase();
      const next = waiting.get(key);
      if (!next) return schedule(key, { target, work }, waitMs);
      Object.assign(next.order, { target, work: mergeWork(next.order.work, work) });
      return next.done;
    },
    async drained() {
      while (lastVisits.size > 0) await Promise.all(lastVisits.values());
    },
  };
}
