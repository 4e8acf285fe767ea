// The user's agent as a model: a command's questions wait here until the agent fetches and answers them.
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, Interrupted } from "../../core/errors.ts";
import { checkedAnswer, jsonSchemaOf } from "../../model/answer.ts";
import type { Model, Question } from "../../model/model.ts";

/** Clients give up on a tool call after about a minute. */
const PATIENCE_MS = 25_000;

export interface Task {
  readonly id: number;
  readonly kind: string;
  readonly page: string | null;
  readonly instructions: string;
  readonly prompt: string;
  readonly answerSchema: object;
}

export type Step<Result> = { readonly task: Task } | { readonly result: Result } | { readonly working: true };

export interface Relay<Result> {
  /** Whether work was begun whose result has not been handed out. */
  busy(): boolean;
  /** Stops any earlier work first, with its progress saved. */
  begin(work: (model: Model, signal: AbortSignal) => Promise<Result>): Promise<void>;
  /** The oldest open task, else the work's result. Throws what the work threw. */
  step(): Promise<Step<Result>>;
  /** Throws `PageError` for an answer that does not pass, and leaves its task open. */
  answer(id: number, answer: unknown): void;
  stop(): Promise<void>;
}

interface Waiting {
  readonly task: Task;
  accept(answer: unknown): void;
  reject(error: Error): void;
}

export function openRelay<Result>(): Relay<Result> {
  const waiting = new Map<number, Waiting>();
  let job: { readonly result: Promise<Result>; readonly controller: AbortController } | null = null;
  let lastId = 0;
  let wake = (): void => {};

  const modelUntil = (signal: AbortSignal): Model => ({
    name: "mcp:agent",
    ask: <Answer>(question: Question<Answer>) =>
      new Promise<Answer>((resolve, reject) => {
        signal.throwIfAborted();
        const { kind, page = null, instructions, prompt, schema } = question;
        const task = { id: ++lastId, kind, page, instructions, prompt, answerSchema: jsonSchemaOf(schema) };
        waiting.set(task.id, { task, reject, accept: (answer) => resolve(checkedAnswer(question, answer)) });
        wake();
      }),
  });

  async function stop(): Promise<void> {
    const [stopping, reason] = [job, new Interrupted("The agent left off.")];
    job = null;
    stopping?.controller.abort(reason);
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
    await Promise.allSettled([stopping?.result]);
  }

  async function step(): Promise<Step<Result>> {
    const [oldest] = waiting.values();
    if (oldest) return { task: oldest.task };
    const running = job;
    if (!running) throw new InputError("Nothing is under way. Call next_task.");

    const asked = new Promise<"asked">((resolve) => {
      wake = () => resolve("asked");
    });
    const ended = Promise.allSettled([running.result]).then(() => "ended" as const);
    const event = await Promise.race([asked, ended, sleep(PATIENCE_MS, "slow" as const, { ref: false })]);
    if (event !== "ended") return event === "asked" ? step() : { working: true };
    if (job === running) job = null;
    return { result: await running.result };
  }

  return {
    step,
    stop,
    busy: () => job !== null,
    async begin(work) {
      await stop();
      const controller = new AbortController();
      job = { controller, result: work(modelUntil(controller.signal), controller.signal) };
      // Its failure is told by `step`, which may be called much later.
      job.result.catch(() => {});
    },
    answer(id, answer) {
      const open = waiting.get(id);
      if (!open) throw new InputError(`Task ${id} is not open. Call next_task for one that is.`);
      open.accept(answer);
      waiting.delete(id);
    },
  };
}
