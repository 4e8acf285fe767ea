// GitHub never sends a webhook again, so every repository is looked at when the App starts, and then on a timer.
import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import type { Probot } from "probot";
import { messageOf } from "../../base/errors.ts";
import type { Log } from "../../base/log.ts";
import { count, figure } from "../../base/text.ts";
import { logAbout } from "./log.ts";
import type { Queue } from "./queue.ts";
import type { Visited } from "./visit.ts";
import { setUpBy, type Work } from "./work.ts";

/** Fewer than the queue runs at once, so that a webhook never waits behind a sweep. */
const AT_ONCE = { installations: 8, repositories: 2 } as const;
const RETRY_MS = 60_000;
/** For so long, a sweep makes up for an installation's own webhook too. */
const NEW_FOR_MS = 24 * 3_600_000;

export interface SweepOptions {
  readonly probot: Probot;
  readonly queue: Queue<Visited>;
  readonly intervalMs: number;
  readonly log: Log;
  readonly signal: AbortSignal;
}

interface Installation {
  readonly id: number;
  readonly created_at: string;
  readonly permissions: { readonly workflows?: string };
}

interface Sweep {
  /** Repositories without a campaign, each as its name and its last push. Forgetting one costs one request. */
  readonly wasQuiet: ReadonlySet<string>;
  readonly quiet: Set<string>;
  listed: number;
  visited: number;
}

export async function keepSweeping(options: SweepOptions): Promise<void> {
  const { intervalMs, signal } = options;
  for (let wasQuiet = new Set<string>(); !signal.aborted; ) {
    const sweep: Sweep = { wasQuiet, quiet: new Set(), listed: 0, visited: 0 };
    const reached = await sweepAll(options, sweep);
    if (reached) wasQuiet = sweep.quiet;
    // Replicas that started together drift apart.
    const pause = reached ? intervalMs * (0.9 + Math.random() / 5) : Math.min(intervalMs, RETRY_MS);
    await delay(pause, undefined, { signal }).catch(() => {});
  }
}

/** False if the installations could not be listed. */
async function sweepAll(options: SweepOptions, sweep: Sweep): Promise<boolean> {
  const log = logAbout("sweep", options.log);
  const unlisted = (what: string, error: unknown): null => {
    log.warn(`GitHub did not list ${what} (${messageOf(error)}). The next sweep asks again.`);
    return null;
  };
  const installations = await (await options.probot.auth())
    .paginate("GET /app/installations", { per_page: 100 })
    .catch((error) => unlisted("the installations", error));
  if (!installations) return false;

  await pLimit(AT_ONCE.installations).map(
    installations.filter(({ suspended_at }) => !suspended_at),
    (installation) =>
      sweepInstallation(options, sweep, installation).catch((error) =>
        unlisted(`the repositories of installation ${installation.id}`, error),
      ),
  );
  if (!options.signal.aborted)
    log.info(`Looked at ${figure(sweep.visited)} of ${count(sweep.listed, "repository", "repositories")}.`);
  return true;
}

async function sweepInstallation(options: SweepOptions, sweep: Sweep, installation: Installation): Promise<void> {
  const { probot, queue, signal } = options;
  if (signal.aborted) return;
  const isNew = Date.now() - Date.parse(installation.created_at) < NEW_FOR_MS;
  const work: Work = { look: "if-running", ...(isNew && { setUp: setUpBy(installation.permissions) }) };

  async function sweepRepository(repository: string, pushedAt: string | null): Promise<void> {
    const mark = `${repository} ${pushedAt}`;
    sweep.listed++;
    if (!sweep.wasQuiet.has(mark)) {
      if (signal.aborted) return;
      sweep.visited++;
      if ((await queue.add({ installation: installation.id, repository }, work)) !== "quiet") return;
    }
    if (pushedAt) sweep.quiet.add(mark);
  }

  const octokit = await probot.auth(installation.id);
  for await (const { data } of octokit.paginate.iterator("GET /installation/repositories", { per_page: 100 })) {
    const writable = data.filter(({ archived, disabled }) => !archived && !disabled);
    await pLimit(AT_ONCE.repositories).map(writable, ({ full_name, pushed_at }) =>
      sweepRepository(full_name, pushed_at),
    );
    if (signal.aborted) return;
  }
}
