import type { Log } from "../core/log.ts";
import type { Forge } from "../forge/forge.ts";
import type { History } from "../git/history.ts";
import type { Http } from "../http/http.ts";
import type { Models } from "../model/models.ts";
import type { Tries } from "./run/tries.ts";
import type { AnswerCache } from "./usage/answer-cache.ts";

/** Everything that a stage may touch. A host builds one for each run. */
export interface StageContext {
  readonly forge: Forge;
  readonly log: Log;
  /** Once it aborts, a stage starts nothing new, saves its progress and succeeds. */
  readonly signal: AbortSignal;
  /** The forge ignores writes. */
  readonly dryRun: boolean;
  readonly runId: string;
  /** The checkout, for checks that read more than its committed files. */
  readonly directory: string;
  readonly http: Http;
  readonly models: Models;
  /** The store that `models` caches answers in. */
  readonly answers: AnswerCache;
  triesAt(label: string): Tries;
  /** In a checkout that is ours to change, fetches what it lacks of a commit's history. Call it before `history`. */
  fetchHistory?(commit: string): void;
  history(commit: string): History | null;
  now(): Date;
}

export interface StageInput {
  /** One campaign's label, or its snapshot's path. Every running campaign if there is none. */
  readonly label?: string;
}
