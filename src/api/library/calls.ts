import { resolve } from "node:path";
import { next } from "../../campaign/next.ts";
import { observe, unknownCampaign } from "../../campaign/observe.ts";
import { tally } from "../../campaign/tally.ts";
import { withoutFix } from "../../checks/problems.ts";
import { InputError, Interrupted } from "../../core/errors.ts";
import { escapeLog, withoutSecrets } from "../../core/escape.ts";
import type { Environment } from "../environment.ts";
import { previewFolder } from "../preview.ts";
import { runCampaigns } from "../run.ts";
import { openContext } from "../workspace.ts";
import type { Options, Preview, PreviewOptions, RunOptions, Status, StatusOptions } from "./types.ts";

export async function previewCall(options: PreviewOptions): Promise<Preview> {
  assertWholeNumbers(options);
  const { pages, judged, failed, findings, patch } = await previewFolder(options, environmentOf(options));
  return {
    pages: pages.map(({ path, created, lastUpdated }) => ({ path, created, lastUpdated })),
    findings: findings.map(withoutFix),
    judged,
    failed,
    patch,
  };
}

export async function runCall(options: RunOptions): Promise<Status> {
  assertWholeNumbers(options);
  const failures = await failuresOfRun(options);
  // A dry run has not made the campaign that its label names, and an aborted one still has a status.
  const status = await statusCall({ ...options, label: undefined, signal: undefined });
  const hide = (failure: string): string => withoutSecrets(failure, options.env ?? process.env);
  return { ...status, failures: [...new Set([...failures.map(hide), ...status.failures])] };
}

/** Being stopped is no failure, wherever it strikes. */
async function failuresOfRun(options: RunOptions): Promise<readonly string[]> {
  if (options.signal?.aborted) return [];
  try {
    return (await runCampaigns(options, environmentOf(options))).failures;
  } catch (error) {
    if (error instanceof Interrupted) return [];
    throw error;
  }
}

export async function statusCall({ repo, label: only, ...options }: StatusOptions): Promise<Status> {
  const state = await observe(await openContext({ repo }, environmentOf(options)), { only, finished: true });
  const steps = next(state).filter(({ label }) => !only || label === only);
  if (only && state.campaigns.length + state.broken.length + steps.length === 0) throw unknownCampaign(only, state);
  return {
    campaigns: state.campaigns.map((campaign) => {
      const { label, path, done, fields } = campaign;
      return { label, intent: fields.intent ?? "", path, done, rows: tally(campaign).rows };
    }),
    waits: steps.flatMap(({ label, waits }) => waits.map((wait) => ({ label, ...wait }))),
    failures: state.broken.map(({ problem }) => problem),
  };
}

function environmentOf({ directory = ".", env = process.env, signal, onMessage }: Options): Environment {
  const say =
    (level: "info" | "warning") =>
    (message: string): void =>
      onMessage?.(level, escapeLog(withoutSecrets(message, env)));
  return {
    directory: resolve(directory),
    env,
    signal: signal ?? new AbortController().signal,
    log: { info: say("info"), warn: say("warning"), progress() {} },
  };
}

function assertWholeNumbers({ limit, maxModelCalls, maxTokens }: PreviewOptions): void {
  for (const [name, value = 0] of Object.entries({ limit, maxModelCalls, maxTokens })) {
    if (!(value >= 0 && Math.floor(value) === value))
      throw new InputError(`${name} is ${value}. Give a whole number, such as 20.`);
  }
}
