// Git's batch commands answer one request after another, and starting a process costs far more than an answer does.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { SystemicError } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import { type GitInvocation, type GitResult, resultOf, spawnInvocation } from "./spawn.ts";

export interface BatchRequest {
  readonly input: string | Buffer;
  /** The answer is complete once it holds this `count` times, or once. */
  readonly ending: string;
  readonly count?: number;
}

const STATES = { absent: 0, idle: 1, busy: 2 } as const;

export interface WorkerData {
  readonly port: MessagePort;
  readonly state: Int32Array;
  readonly states: typeof STATES;
}

/** A thread costs about as much as this many processes, so a short run does without one. */
const REQUESTS_BEFORE_WORKER = 8;
let requests = 0;

const worker = lazy(() => {
  const { port1, port2 } = new MessageChannel();
  const workerData: WorkerData = { port: port2, state: new Int32Array(new SharedArrayBuffer(4)), states: STATES };
  new Worker(new URL("./batch-worker.mjs", import.meta.url), { workerData, transferList: [port2], execArgv: [] })
    .on("error", () => {})
    .unref();
  return { port: port1, state: workerData.state };
});

/** Gives what a process of its own would. It gets one, too, while the worker is starting or if that cannot start. */
export function askGit(invocation: GitInvocation, request: BatchRequest): GitResult {
  if (++requests <= REQUESTS_BEFORE_WORKER) return spawnInvocation(invocation, request.input);
  const { port, state } = worker();
  if (Atomics.compareExchange(state, 0, STATES.idle, STATES.busy) !== STATES.idle)
    return spawnInvocation(invocation, request.input);

  port.postMessage({ invocation, ...request });
  while (Atomics.load(state, 0) === STATES.busy) Atomics.wait(state, 0, STATES.busy);
  const ending = receiveMessageOnPort(port)?.message;
  if (!ending) throw new SystemicError("Git did not finish: the thread that ran it ended. Run again.");
  const { buffer, byteOffset, byteLength } = ending.stdout;
  return resultOf({ ...ending, stdout: Buffer.from(buffer, byteOffset, byteLength) });
}
