// One run of ContentHawk, with a forge and a model that misbehave as it is told.

import { buildContext } from "../../src/api/build-context.ts";
import { ContentHawkError, PageError, PassingError, SystemicError } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";
import type { Forge } from "../../src/forge/forge.ts";
import { memoryAnswers } from "../../src/model/answer-store.ts";
import type { StageContext } from "../../src/stages/context.ts";
import { openMemoryForge } from "../support/memory-forge/forge.ts";
import { toyModel } from "../support/toy-site.ts";
import type { Scheduler } from "./scheduler.ts";
import type { World } from "./world.ts";
import { watchWrite } from "./write-checks.ts";

export const LONGEST_LAG_MS = 20_000;

const WRITES = new Set(["commit", "deleteBranch", "createLabel", "createIssue", "createPull", "update", "comment"]);
const NEVER = new Promise<never>(() => {});

export const MISHAPS = [
  "killed before a write",
  "killed after a write",
  "a write fails",
  "a write takes effect and fails",
  "a read fails",
  "asked to stop",
] as const;

export interface Conditions {
  /** Without one, every request is answered at once. */
  scheduler?: Scheduler;
  /** What goes wrong, and after how many writes, or reads. */
  mishap?: { kind: (typeof MISHAPS)[number]; after: number };
  lagMs?: number;
  /** The share of the model's replies that fail. */
  badReplies?: number;
  maxModelCalls?: number;
  /** It runs out of time after this many issues, PRs and edits. */
  deadline?: number;
  /** Another run or a person is at work too. */
  crowded?: boolean;
}

export class Run {
  readonly writes: string[] = [];
  modelCalls = 0;
  killed = false;
  ranOutOfTime = false;
  readonly #world: World;
  readonly #conditions: Conditions;
  readonly #stop = new AbortController();
  /** The items that it asked for by number, and found open. */
  readonly #seenOpen = new Set<number>();
  #untilMishap: number;
  #untilDeadline: number;

  constructor(world: World, conditions: Conditions = {}) {
    this.#world = world;
    this.#conditions = conditions;
    this.#untilMishap = conditions.mishap?.after ?? -1;
    this.#untilDeadline = conditions.deadline ?? -1;
  }

  /** Null if it ended in an error that ContentHawk foresaw. Never settles if it is killed. */
  async perform<Result>(work: (context: StageContext) => Promise<Result>): Promise<Result | null> {
    const { repository, kind } = this.#world;
    const { lagMs, maxModelCalls } = this.#conditions;
    const { code, tracker } = openMemoryForge(repository, { kind, lagMs });
    const forge = {
      kind,
      code: { ...this.#guarded(code), permalink: code.permalink },
      tracker: this.#guarded(tracker),
    };
    const context = buildContext({
      forge: forge as Forge,
      git: null,
      env: {},
      log: silentLog,
      signal: this.#stop.signal,
      store: memoryAnswers(),
      now: () => new Date(repository.time),
      override: toyModel(({ page }) => this.#beforeReply(page)),
      maxModelCalls,
    });
    try {
      return await work(context);
    } catch (error) {
      if (!(error instanceof ContentHawkError)) throw error;
      this.#world.trace.push(`  threw ${error.message}`);
      return null;
    }
  }

  #guarded(port: object) {
    const guard =
      (name, method) =>
      async (...args) => {
        await this.#turn();
        if (WRITES.has(name)) return this.#write(name, method, args);
        if (this.#mishap(false)) throw new PassingError("A read failed.");
        if (name === "item" && this.#world.repository.items.get(args[0])?.state === "open") this.#seenOpen.add(args[0]);
        return method(...args);
      };
    return Object.fromEntries(Object.entries(port).map(([name, method]) => [name, guard(name, method)]));
  }

  async #turn(): Promise<void> {
    await this.#conditions.scheduler?.turn(this);
    if (this.killed) await NEVER;
  }

  #mishap(writing: boolean): string | null {
    const kind = this.#conditions.mishap?.kind;
    if (!kind || writing === (kind === "a read fails") || this.#untilMishap-- !== 0) return null;
    this.#world.note(kind);
    return kind;
  }

  async #write(name: string, method, args) {
    const mishap = this.#mishap(true);
    if (mishap === "asked to stop") this.#stop.abort();
    if (mishap === "a write fails") throw new PassingError("A write failed.");
    if (mishap === "killed before a write") return this.#die();
    // GitHub labels a PR by a second request.
    const isHalved = name === "createPull" && mishap && mishap !== "asked to stop" && this.#world.random.chance(0.5);

    // GitHub cannot close a PR only if it is open. A refusal between our last read and our closing looks like our own.
    if (name === "update" && args[1].close && this.#seenOpen.has(args[0])) this.#world.refusals.delete(args[0]);

    const { crowded, lagMs } = this.#conditions;
    const check = watchWrite(this.#world, name, args, !crowded && !lagMs);
    const outcome = method(...(isHalved ? [{ ...args[0], labels: [] }] : args));
    const write = check();
    if (write) this.writes.push(write);
    if (write && !/^commit|Dashboard/.test(write) && --this.#untilDeadline === 0) this.#runOutOfTime();
    const result = await outcome;

    if (mishap === "a write takes effect and fails") throw new PassingError("A write timed out.");
    return mishap === "killed after a write" ? this.#die() : result;
  }

  #runOutOfTime(): void {
    this.#world.note("a job reaches its deadline");
    this.#world.repository.time += 50 * 60_000;
    this.ranOutOfTime = true;
    this.#stop.abort();
  }

  #die(): Promise<never> {
    this.killed = true;
    return NEVER;
  }

  async #beforeReply(page = ""): Promise<void> {
    await this.#turn();
    const { random, repository } = this.#world;
    repository.time += random.pick([1_000, 1_000, 1_000, 90_000]);
    this.modelCalls++;
    if (!random.chance(this.#conditions.badReplies ?? 0)) return;
    const Failure = random.pick([PageError, PageError, PageError, PassingError, SystemicError]);
    this.#world.note(`the model throws ${Failure.name}`, page);
    throw new Failure("The model gave no usable reply.");
  }
}
