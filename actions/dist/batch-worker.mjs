// Keeps git's batch commands running between requests. The main thread cannot, as it blocks until it has its answer.
// It is plain JavaScript because Node starts it as a file of its own, beside the bundle.
import { spawn } from "node:child_process";
import { workerData } from "node:worker_threads";

/** @type {import("./batch.ts").WorkerData} */
const { port, state, states } = workerData;

/** Git reads its settings and the clock only once, and on Windows it keeps a repository from being deleted. */
const LIFETIME_MS = 3_000;
const MAX_PROCESSES = 12;

/** By invocation, oldest first. */
const running = new Map();
/** The request that is being answered, with its process and its output so far. */
let current = null;

function enter(next) {
  Atomics.store(state, 0, next);
  Atomics.notify(state, 0);
}

function answer(outcome) {
  const { stdout, stderr } = current;
  current = null;
  port.postMessage({ ...outcome, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
  enter(states.idle);
}

function receive(chunk) {
  const { ending, stdout } = current;
  stdout.push(chunk);
  // An ending may be split between two chunks.
  const text = current.tail + chunk.toString("latin1");
  current.tail = text.slice(Math.max(0, text.length - ending.length + 1));
  current.count -= text.split(ending).length - 1;
  if (current.count === 0) answer({ status: 0, signal: null });
}

/** Git exits at the end of its input, once it has answered what it was asked. */
function retire(key, child) {
  if (running.get(key) === child) running.delete(key);
  child.stdin.end();
}

function start(key, { args, options }) {
  if (running.size === MAX_PROCESSES) retire(...running.entries().next().value);
  const child = spawn("git", args, options);
  const isAsked = () => current?.child === child;
  function onEnd(outcome) {
    retire(key, child);
    if (isAsked()) answer(outcome);
  }
  child.on("error", ({ code, message }) => onEnd({ status: null, signal: null, error: { code, message } }));
  child.on("close", (status, signal) => onEnd({ status, signal }));
  // A git that gives up stops reading, and its exit says why.
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => isAsked() && current.stderr.push(chunk));
  child.stdout.on("data", (chunk) => isAsked() && receive(chunk));
  setTimeout(retire, LIFETIME_MS, key, child);
  running.set(key, child);
  return child;
}

port.on("message", ({ invocation, input, ending, count = 1 }) => {
  const key = JSON.stringify(invocation);
  const child = running.get(key) ?? start(key, invocation);
  current = { child, ending, count, tail: "", stdout: [], stderr: [] };
  child.stdin.write(input);
});

process.on("exit", () => enter(states.absent));
enter(states.idle);
