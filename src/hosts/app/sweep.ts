// GitHub never sends a webhook again, so every repository is looked at when the App starts, and then on a timer.
import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import type { Probot } from "probot";
import { messageOf } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { count, formatNumber } from "../../core/text.ts";
import { logAbout } from "./log.ts";
import type { Queue } from "./queue.ts";
import type { Visited } from "./visit.ts";
import { waitAtMost } from "./waiting.ts";
import { setUpBy, type Work } from "./work.ts";

/** Fewer than the queue runs at once, so that a webhook never waits behind a sweep. */
const AT_ONCE = { installations: 8, repositories: 2 } as const;
const RETRY_MS = 60_000;
/** An installation can wait an hour for its rate limit. After this long, the sweep goes on without it. */
const PATIENCE_MS = 60_000;
/** For so long, a sweep makes up for an installation's own webhook too. */
const NEW_FOR_MS = 24 * 3_600_000;

export interface SweepOptions {
  readonly probot: Probot;
  readonly queue: Queue<Visited>;
  readonly intervalMs: number;
  readonly patienceMs?: number;
  readonly log: Log;
  readonly signal: AbortSignal;
}

interface Installation {
  readonly id: number;
  readonly created_at: string;
  readonly permissions: { readonly workflows?: string };
}

/** What is remembered of an installation from one sweep to the next. */
interface Memory {
  /** Repositories without a campaign, each as its name and its last push. Forgetting one costs one request. */
  quiet: ReadonlySet<string>;
  isBeingSwept: boolean;
}

interface Sweep extends SweepOptions {
  readonly tally: { listed: number; visited: number };
}

export async function keepSweeping(options: SweepOptions): Promise<void> {
  const { probot, intervalMs, signal } = options;
  for (let memories = new Map<number, Memory>(); !signal.aborted; ) {
    const log = logAbout("sweep", options.log);
    const installations = await (await probot.auth())
      .paginate("GET /app/installations", { per_page: 100 })
      .then((all) => all.filter(({ suspended_at }) => !suspended_at))
      .catch(unlisted("the installations", log));
    if (installations)
      memories = await sweepAll({ ...options, log, tally: { listed: 0, visited: 0 } }, installations, memories);
    // Replicas that started together drift apart.
    const pause = installations ? intervalMs * (0.9 + Math.random() / 5) : Math.min(intervalMs, RETRY_MS);
    await delay(pause, undefined, { signal }).catch(() => {});
  }
}

async function sweepAll(
  sweep: Sweep,
  installations: readonly Installation[],
  before: ReadonlyMap<number, Memory>,
): Promise<Map<number, Memory>> {
  const { tally, log, signal, patienceMs = PATIENCE_MS } = sweep;
  const memories = new Map<number, Memory>();
  await pLimit(AT_ONCE.installations).map(installations, async (installation) => {
    const memory = before.get(installation.id) ?? { quiet: new Set(), isBeingSwept: false };
    memories.set(installation.id, memory);
    if (memory.isBeingSwept || signal.aborted) return;
    memory.isBeingSwept = true;
    const swept = quietAfterSweeping(sweep, installation, memory.quiet)
      .catch(unlisted(`the repositories of installation ${installation.id}`, log))
      .then((quiet) => Object.assign(memory, { quiet: quiet ?? memory.quiet, isBeingSwept: false }));
    await waitAtMost(patienceMs, swept);
  });

  const slow = [...memories.values()].filter(({ isBeingSwept }) => isBeingSwept).length;
  const looked = `Looked at ${formatNumber(tally.visited)} of ${count(tally.listed, "repository", "repositories")}`;
  if (!signal.aborted)
    log.info(slow > 0 ? `${looked}. Still at work on ${count(slow, "installation")}.` : `${looked}.`);
  return memories;
}

async function quietAfterSweeping(
  { probot, queue, tally, signal }: Sweep,
  installation: Installation,
  wasQuiet: ReadonlySet<string>,
): Promise<Set<string>> {
  const isNew = Date.now() - Date.parse(installation.created_at) < NEW_FOR_MS;
  const work: Work = { look: "if-running", ...(isNew && { setUp: setUpBy(installation.permissions) }) };
  const quiet = new Set<string>();

  async function sweepRepository(repository: string, pushedAt: string | null): Promise<void> {
    const mark = `${repository} ${pushedAt}`;
    tally.listed++;
    if (!wasQuiet.has(mark)) {
      if (signal.aborted) return;
      tally.visited++;
      if ((await queue.add({ installation: installation.id, repository }, work)) !== "quiet") return;
    }
    if (pushedAt) quiet.add(mark);
  }

  const octokit = await probot.auth(installation.id);
  for await (const { data } of octokit.paginate.iterator("GET /installation/repositories", { per_page: 100 })) {
    const writable = data.filter(({ archived, disabled }) => !archived && !disabled);
    await pLimit(AT_ONCE.repositories).map(writable, ({ full_name, pushed_at }) =>
      sweepRepository(full_name, pushed_at),
    );
    if (signal.aborted) break;
  }
  return quiet;
}

function unlisted(what: string, log: Log): (error: unknown) => null {
  return (error) => {
    log.warn(`GitHub did not list ${what} (${messageOf(error)}). The next sweep asks again.`);
    return null;
  };
}
