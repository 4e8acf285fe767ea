import type { Log } from "../base/log.ts";
import type { Assistants } from "../findings/model/assistants.ts";
import type { Forge } from "../forge/forge.ts";
import type { History } from "../git/history.ts";
import type { AnswerJournal } from "./support/answer-journal.ts";
import type { Tries } from "./support/tries.ts";

/** Everything that a stage may touch. A host builds one for each run. */
export interface Context {
  readonly forge: Forge;
  readonly log: Log;
  /** Once it aborts, a stage starts nothing new, saves its progress and succeeds. */
  readonly signal: AbortSignal;
  /** The forge ignores writes. */
  readonly dryRun: boolean;
  readonly runId: string;
  readonly assistants: Assistants;
  /** The store that `assistants` caches in. */
  readonly answers: AnswerJournal;
  triesAt(label: string): Tries;
  history(commit: string): History | null;
  now(): Date;
}

export interface StageInput {
  /** One campaign's label, or its snapshot's path. Every running campaign if there is none. */
  readonly label?: string;
}
