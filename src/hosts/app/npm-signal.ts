const WATCH_MS = 250;

/**
 * npm hands SIGTERM to the shell that it started. Debian's dies of it and passes nothing on, which would leave the App
 * running and its port taken. So under `npm start` or `npx`, this also aborts when the parent has gone.
 */
export function orWhenNpmStops(signal: AbortSignal, env: NodeJS.ProcessEnv): AbortSignal {
  if (!["start", "npx"].includes(env.npm_lifecycle_event ?? "")) return signal;
  const [parent, orphaned] = [process.ppid, new AbortController()];
  setInterval(() => process.ppid !== parent && orphaned.abort(), WATCH_MS).unref();
  return AbortSignal.any([signal, orphaned.signal]);
}
