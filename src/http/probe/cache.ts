import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseRecord } from "../../core/json.ts";
import { dayOf } from "../../core/text.ts";
import type { Probe } from "./probe.ts";

export interface ProbeCache {
  get(key: string): Probe | undefined;
  put(key: string, probe: Probe): void;
}

const OUR_FILE = /^links-[\d-]{10}\.jsonl$/;

/** Keeps probes until the day ends, in one file that runs append to, so that they need no lock. */
export function openProbeCache(env: NodeJS.ProcessEnv): ProbeCache {
  const directory = cacheDirectory(env);
  if (!directory) return { get: () => undefined, put() {} };
  const name = `links-${dayOf(new Date())}.jsonl`;
  const file = join(directory, name);

  const probes = new Map<unknown, Probe>();
  ifPossible(() => {
    mkdirSync(directory, { recursive: true });
    for (const old of readdirSync(directory)) if (OUR_FILE.test(old) && old !== name) rmSync(join(directory, old));
    for (const entry of readFileSync(file, "utf8").split("\n").map(parseRecord))
      if (entry) probes.set(entry.key, entry.probe as Probe);
  });
  return {
    get: (key) => probes.get(key),
    put: (key, probe) => ifPossible(() => appendFileSync(file, `${JSON.stringify({ key, probe })}\n`)),
  };
}

function cacheDirectory(env: NodeJS.ProcessEnv): string | undefined {
  const usersCache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".cache"));
  return env.CONTENTHAWK_CACHE_DIR || (usersCache && join(usersCache, "contenthawk"));
}

/** A cache that cannot be read or written only costs requests. */
function ifPossible(act: () => void): void {
  try {
    act();
  } catch {}
}
