import { lazy } from "./lazy.ts";

/** A function whose module is loaded at its first call, so that a run with nothing to do loads no parser. */
export function onDemand<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Awaited<Result>> {
  // Each `import()` resolves its path again, which is slow in a loop over pages.
  const loaded = lazy(load);
  return async (...args): Promise<Awaited<Result>> => await (await loaded())(...args);
}
