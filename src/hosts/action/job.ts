import * as core from "@actions/core";
import { getOctokit } from "@actions/github";
import { buildContext } from "../../api/build-context.ts";
import { openWorkflows, type Workflows } from "../../api/dispatch/workflows.ts";
import { InputError } from "../../core/errors.ts";
import { stopSignal } from "../../core/stop-signal.ts";
import { wholeNumber } from "../../core/whole-number.ts";
import { openApi } from "../../forge/github/api.ts";
import { baseUrlOf } from "../../forge/github/base-url.ts";
import { type Claim, openClaims } from "../../forge/github/claims.ts";
import { openGitHubForge } from "../../forge/github/github-forge.ts";
import { createPacer, writeIntervalOf } from "../../forge/github/pacer.ts";
import { findGit } from "../../git/git.ts";
import type { StageContext } from "../../stages/context.ts";
import { actionLog as log } from "./log.ts";
import { runnerTransport } from "./transport.ts";

/** An App's token lasts an hour, and progress must be saved with it. */
const DEFAULT_MINUTES = 50;
/** Within the ten minutes between the default deadline and the expiry of an App's token. */
const OVERTIME_MINUTES = 5;
/** A timer and the clock may disagree a little. */
const TIMER_SLACK_MS = 1000;

/** Undefined if it is empty, as a workflow passes an input that nobody filled in. */
export function input(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

export function requiredInput(name: string): string {
  const value = input(name);
  if (!value) throw new InputError(`The input ${name} is empty. Set it under "with:" in the workflow.`);
  return value;
}

export function switchInput(name: string): boolean {
  const value = input(name)?.toLowerCase() ?? "false";
  if (value !== "true" && value !== "false")
    throw new InputError(`The input ${name} is "${value}". Give true or false.`);
  return value === "true";
}

function numberInput(name: string): number | undefined {
  return wholeNumber(`The input ${name}`, input(name));
}

export interface Job {
  readonly context: StageContext;
  readonly workflows: Workflows;
  readonly claim: Claim;
  /** Whether it was its own deadline that stopped it, and not a person. */
  ranOutOfTime(): boolean;
  /** The same job with a few more minutes, to hand on its work in. */
  overtime(): Job;
}

interface JobOptions {
  readonly minutes?: number;
  /** It sits out a rate limit until its deadline. If it gave up at once, the run that it starts would be limited too. */
  readonly handsOn?: boolean;
}

/** From the runner's environment and the action's inputs. */
export function openJob({ minutes = numberInput("max_minutes") ?? DEFAULT_MINUTES, handsOn }: JobOptions = {}): Job {
  const { env } = process;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!owner || !repo)
    throw new InputError("GITHUB_REPOSITORY is not set. Outside GitHub Actions, use the contenthawk command.");

  const deadline = new Date(Date.now() + minutes * 60_000);
  const signal = stopSignal(deadline);
  const git = findGit(env.GITHUB_WORKSPACE ?? ".");
  const pacer = createPacer({ intervalMs: writeIntervalOf(env), deadline: handsOn ? undefined : deadline });
  const octokit = getOctokit(requiredInput("github_token"), {
    baseUrl: baseUrlOf(env.GITHUB_API_URL),
    request: { fetch: runnerTransport() },
  });
  const github = { octokit, owner, repo, pacer, signal, log };
  const context = buildContext({
    forge: openGitHubForge({ ...github, checkout: git, serverUrl: env.GITHUB_SERVER_URL }),
    git,
    env,
    log,
    signal,
    fetchToken: requiredInput("github_token"),
    dryRun: switchInput("dry_run"),
    model: input("model"),
    modelUrl: input("model_url"),
    maxModelCalls: numberInput("max_model_calls"),
    maxTokens: numberInput("max_tokens"),
  });
  let abortedAt = 0;
  signal.addEventListener("abort", () => {
    abortedAt = Date.now();
  });
  const api = openApi(github);
  return {
    context,
    workflows: openWorkflows(api),
    claim: openClaims(api, log),
    ranOutOfTime: () => abortedAt > deadline.getTime() - TIMER_SLACK_MS,
    overtime: () => openJob({ minutes: OVERTIME_MINUTES }),
  };
}
