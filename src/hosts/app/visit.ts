import type { Probot } from "probot";
import { buildContext } from "../../api/build-context.ts";
import { openWorkflows } from "../../api/dispatch/workflows.ts";
import type { Log } from "../../core/log.ts";
import { type Api, openApi } from "../../forge/github/api.ts";
import { openClaims } from "../../forge/github/claims.ts";
import { openGitHubForge } from "../../forge/github/github-forge.ts";
import { createPacer, type Pacer } from "../../forge/github/pacer.ts";
import { memoryAnswers } from "../../model/answer-store.ts";
import type { StageContext } from "../../stages/context.ts";
import { answerCommand } from "./commands.ts";
import { attempt, logAbout } from "./log.ts";
import { hasCampaign, look } from "./look.ts";
import { offerSetUp } from "./set-up.ts";
import type { Target, Work } from "./work.ts";

export interface VisitorOptions {
  readonly probot: Probot;
  readonly writeIntervalMs: number;
  readonly log: Log;
  /** From then on a look is left to the next sweep, and only what no sweep would make up for is done. */
  readonly closing: AbortSignal;
  /** Ends that too. */
  readonly signal: AbortSignal;
}

/** `quiet`: all went well and no campaign is running, which only a push can change. */
export type Visited = "quiet" | "active";

export function createVisitor(options: VisitorOptions): (target: Target, work: Work) => Promise<Visited> {
  const { probot, writeIntervalMs, closing, signal } = options;
  const pacers = new Map<number, Pacer>();

  async function open({ installation, repository }: Target, log: Log): Promise<{ api: Api; context: StageContext }> {
    const pacer = pacers.get(installation) ?? createPacer({ intervalMs: writeIntervalMs });
    pacers.set(installation, pacer);
    const [owner = "", repo = ""] = repository.split("/");
    const access = { octokit: await probot.auth(installation), owner, repo, pacer, signal, log };
    const forge = openGitHubForge({ ...access, checkout: null });
    // With no environment there is no model, and no key to find.
    const context = buildContext({ forge, git: null, env: {}, store: memoryAnswers(), signal, log });
    return { api: openApi(access), context };
  }

  async function visit(target: Target, work: Work, log: Log): Promise<Visited> {
    const { api, context } = await open(target, log);
    const claim = openClaims(api, log);
    const { setUp, commands = [] } = work;
    const failed = setUp && (await attempt(log, () => offerSetUp(context, api, setUp))) === null;
    let obeyed = false;
    for (const command of commands) {
      if (!signal.aborted && (await attempt(log, () => answerCommand(context, claim, command)))) obeyed = true;
    }

    if (closing.aborted || !(obeyed || work.look)) return "active";
    if (!obeyed && work.look === "if-running" && !(await hasCampaign(api))) return failed ? "active" : "quiet";
    await look(context, openWorkflows(api), claim);
    return "active";
  }

  return async (target, work) => {
    if (signal.aborted) return "active";
    const log = logAbout(target.repository, options.log);
    return (await attempt(log, () => visit(target, work, log))) ?? "active";
  };
}
