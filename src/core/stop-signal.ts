import { Interrupted } from "./errors.ts";

/** Aborts on SIGINT or SIGTERM, and at the deadline if there is one. The same signal a second time kills as usual. */
export function stopSignal(deadline?: Date): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    let heard = false;
    // Not `once`: the lock's library also listens, and kills the process if it finds that nobody else does.
    process.on(name, function listener() {
      if (heard) process.off(name, listener).kill(process.pid, name);
      heard = true;
      controller.abort(new Interrupted(`The run received ${name}.`));
    });
  }
  if (deadline) {
    const timeUp = (): void =>
      controller.abort(new Interrupted("The run reached its deadline. The next one carries on."));
    setTimeout(timeUp, Math.min(deadline.getTime() - Date.now(), 2 ** 31 - 1)).unref();
  }
  return controller.signal;
}
