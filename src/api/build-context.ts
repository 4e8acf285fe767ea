import { join } from "node:path";
import type { Log } from "../core/log.ts";
import { dryForge } from "../forge/dry-forge.ts";
import type { Forge } from "../forge/forge.ts";
import type { Git } from "../git/git.ts";
import { hasCommit } from "../git/objects.ts";
import { readHistory } from "../git/read-history.ts";
import { openHttp } from "../http/http.ts";
import type { AnswerStore } from "../model/model.ts";
import { type ModelsOptions, openModels } from "../model/models.ts";
import type { StageContext } from "../stages/context.ts";
import { triesByLabel } from "../stages/run/tries.ts";
import { answerCache } from "../stages/usage/answer-cache.ts";
import { answersOnDisk } from "./answers-on-disk.ts";
import { historyFetcher } from "./fetch-history.ts";

export interface ContextOptions extends Omit<ModelsOptions, "store"> {
  readonly forge: Forge;
  readonly git: Git | null;
  readonly log: Log;
  readonly dryRun?: boolean;
  /** Where paid answers are kept. On disk unless given. */
  readonly store?: AnswerStore;
  /** Given in an action, whose checkout may be deepened with it. A person's clone is never fetched into. */
  readonly fetchToken?: string;
  readonly now?: () => Date;
}

export function buildContext(options: ContextOptions): StageContext {
  const { forge, git, env, log, signal, dryRun = false, now = () => new Date() } = options;
  const answers = answerCache(options.store ?? answersOnDisk(git, env));
  return {
    forge: dryRun ? dryForge(forge) : forge,
    log,
    signal,
    dryRun,
    now,
    answers,
    directory: git ? join(git.root, git.prefix) : process.cwd(),
    http: openHttp({ env, signal }),
    runId: env.GITHUB_RUN_ID?.replace(/\W/g, "") || `local-${now().toISOString().replace(/\D/g, "").slice(0, 14)}`,
    models: openModels({ ...options, store: answers }),
    triesAt: triesByLabel(),
    ...(git && options.fetchToken && { fetchHistory: historyFetcher(git, { token: options.fetchToken, env, log }) }),
    history: (commit) => git && readHistory(git, hasCommit(git, commit) ? commit : undefined),
  };
}
