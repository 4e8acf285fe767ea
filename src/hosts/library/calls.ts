import { resolve } from "node:path";
import { Interrupted } from "../../base/errors.ts";
import { inertLog, withoutSecrets } from "../../base/inert.ts";
import { dayOf } from "../../base/text.ts";
import { next } from "../../campaign/next.ts";
import { observe, unknownCampaign } from "../../campaign/observe.ts";
import { tally } from "../../campaign/tally.ts";
import { openAssistants } from "../../findings/model/assistants.ts";
import { findGit } from "../../git/git.ts";
import { preview } from "../../stages/preview.ts";
import { answersOnDisk } from "../answers-on-disk.ts";
import type { Shell } from "../cli/command.ts";
import { runCommand } from "../cli/handlers/run.ts";
import { campaignInput } from "../cli/handlers/sentences.ts";
import { type ModelFlags, modelOptions } from "../cli/model-flags.ts";
import { openContext, openWorkingSite } from "../cli/workspace.ts";
import { wholeNumber } from "../whole-number.ts";
import type { ModelOptions, Options, Preview, PreviewOptions, RunOptions, Status, StatusOptions } from "./types.ts";

export async function previewCall(options: PreviewOptions): Promise<Preview> {
  const shell = shellOf(options);
  const limit =
    options.limit === Number.POSITIVE_INFINITY ? options.limit : wholeNumber("limit", options.limit?.toString());
  const { intent, scope, priority, issues, prs } = options;
  const inputs = await campaignInput({ intent, scope, priority, issues, prs }, shell);
  const git = findGit(shell.directory);
  const store = answersOnDisk(git, shell.env);
  const assistants = openAssistants({ ...shell, ...modelOptions(flagsOf(options)), store });
  const site = await openWorkingSite(shell, git);
  const survey = { site, assistants, log: shell.log, today: dayOf(new Date()) };
  const { pages, judged, failed, findings, patch } = await preview(inputs, survey, limit);
  return {
    pages: pages.map(({ path, created, lastUpdated }) => ({ path, created, lastUpdated })),
    findings: findings.map(({ edits: _, ...finding }) => finding),
    judged,
    failed,
    patch,
  };
}

export async function runCall(options: RunOptions): Promise<Status> {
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
    return (await runCommand({ ...options, ...flagsOf(options) }, shellOf(options))).failures ?? [];
  } catch (error) {
    if (error instanceof Interrupted) return [];
    throw error;
  }
}

export async function statusCall({ repo, label: only, ...options }: StatusOptions): Promise<Status> {
  const state = await observe(await openContext({ repo }, shellOf(options)), { only, finished: true });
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

function shellOf({ directory = ".", env = process.env, signal, onMessage }: Options): Shell {
  const say =
    (level: "info" | "warning") =>
    (message: string): void =>
      onMessage?.(level, inertLog(withoutSecrets(message, env)));
  return {
    directory: resolve(directory),
    env,
    signal: signal ?? new AbortController().signal,
    interactive: false,
    log: { info: say("info"), warn: say("warning"), progress() {} },
  };
}

/** As text, so that they are checked as the command line's are. */
function flagsOf({ model, modelUrl, maxModelCalls, maxTokens }: ModelOptions): Required<ModelFlags> {
  return {
    model: model ?? "",
    modelUrl: modelUrl ?? "",
    maxModelCalls: `${maxModelCalls ?? ""}`,
    maxTokens: `${maxTokens ?? ""}`,
  };
}
