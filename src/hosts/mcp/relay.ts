// The user's agent as a model: a command's questions wait here until the agent fetches and answers them.
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, Interrupted, PageError } from "../../core/errors.ts";
import { checkedAnswer, jsonSchemaOf } from "../../model/answer.ts";
import { TooLong } from "../../model/errors.ts";
import type { Model, Question } from "../../model/model.ts";
import { bytesOf, MAX_TASK_BYTES, type Task } from "./tasks.ts";

/** Clients give up on a tool call after about a minute. */
const PATIENCE_MS = 25_000;
/** Pages are worked on side by side, so their questions come in bursts. This much quiet ends one. */
const QUIET_MS = 60;

export type Step<Result> =
  { readonly tasks: readonly Task[] } | { readonly result: Result } | { readonly working: true };

export interface Relay<Result> {
  /** Whether work was begun whose result has not been handed out. */
  busy(): boolean;
  /** Stops any earlier work first, with its progress saved. */
  begin(work: (model: Model, signal: AbortSignal) => Promise<Result>): Promise<void>;
  /** The open tasks, oldest first, else the work's result. Throws what the work threw. */
  step(): Promise<Step<Result>>;
  /** Throws `PageError` for an answer that does not pass, and leaves its task open. */
  answer(id: number, answer: unknown): Promise<void>;
  stop(): Promise<void>;
}

interface Waiting {
  readonly task: Task;
  accept(answer: unknown): Promise<void>;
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
        const { kind, page = null, instructions, prompt, schema, critique } = question;
        const task = { id: lastId + 1, kind, page, instructions, prompt, answerSchema: jsonSchemaOf(schema) };
        if (bytesOf(task) > MAX_TASK_BYTES) throw new TooLong("The question is too long for an MCP reply.");
        async function accept(given: unknown): Promise<void> {
          const answer = checkedAnswer(question, given);
          const objection = await critique?.(answer);
          if (objection) throw new PageError(objection);
          resolve(answer);
        }
        waiting.set(++lastId, { task, accept, reject });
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
    for (let seen = -1; waiting.size > 0 && seen !== lastId; await sleep(QUIET_MS)) seen = lastId;
    if (waiting.size > 0) return { tasks: Array.from(waiting.values(), ({ task }) => task) };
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
    async answer(id, answer) {
      const open = waiting.get(id);
      if (!open) throw new InputError(`Task ${id} is not open. Call next_task for one that is.`);
      await open.accept(answer);
      waiting.delete(id);
    },
  };
}
