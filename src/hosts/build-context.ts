import type { Log } from "../base/log.ts";
import { type AssistantOptions, openAssistants } from "../findings/model/assistants.ts";
import type { Forge } from "../forge/forge.ts";
import type { Git } from "../git/git.ts";
import { hasCommit } from "../git/objects.ts";
import { readHistory } from "../git/read-history.ts";
import type { AnswerStore } from "../model/model.ts";
import type { Context } from "../stages/context.ts";
import { answerJournal } from "../stages/support/answer-journal.ts";
import { dryForge } from "../stages/support/dry-forge.ts";
import { triesByLabel } from "../stages/support/tries.ts";
import { answersOnDisk } from "./answers-on-disk.ts";

export interface ContextOptions extends Omit<AssistantOptions, "store"> {
  readonly forge: Forge;
  readonly git: Git | null;
  readonly log: Log;
  readonly dryRun?: boolean;
  /** Where paid answers are kept. On disk unless given. */
  readonly store?: AnswerStore;
  readonly now?: () => Date;
}

export function buildContext(options: ContextOptions): Context {
  const { forge, git, env, log, signal, dryRun = false, now = () => new Date() } = options;
  const answers = answerJournal(options.store ?? answersOnDisk(git, env));
  return {
    forge: dryRun ? dryForge(forge) : forge,
    log,
    signal,
    dryRun,
    now,
    answers,
    runId: env.GITHUB_RUN_ID?.replace(/\W/g, "") || `local-${now().toISOString().replace(/\D/g, "").slice(0, 14)}`,
    assistants: openAssistants({ ...options, store: answers }),
    triesAt: triesByLabel(),
    history: (commit) => git && readHistory(git, hasCommit(git, commit) ? commit : undefined),
  };
}
