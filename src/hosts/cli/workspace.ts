import { InputError } from "../../base/errors.ts";
import type { Forge } from "../../forge/forge.ts";
import { afterOtherRuns } from "../../forge/local/one-run.ts";
import { findGit, type Git, requireGit } from "../../git/git.ts";
import type { Context } from "../../stages/context.ts";
import { buildContext, type ContextOptions } from "../build-context.ts";
import type { Sharding } from "../sharding.ts";
import type { Shell } from "./command.ts";
import { type ModelFlags, modelOptions } from "./model-flags.ts";

export { openWorkingSite } from "./working-site.ts";

export interface ContextFlags extends ModelFlags {
  /** `owner/name`. Without it GitHub is never contacted. */
  readonly repo?: string;
  readonly dryRun?: boolean;
}

export async function openContext(
  flags: ContextFlags,
  shell: Shell,
  more: Partial<ContextOptions> = {},
): Promise<Context> {
  const git = flags.repo === undefined ? requireGit(shell.directory) : findGit(shell.directory);
  const forge = more.forge ?? (await openForge(flags.repo, git, shell));
  return buildContext({ ...shell, ...modelOptions(flags), git, forge, dryRun: flags.dryRun, ...more });
}

/** On GitHub the workflows keep runs apart. An agent that plays the model may leave its run open for good. */
export async function inTurn<T>(flags: ContextFlags & Sharding, shell: Shell, work: () => Promise<T>): Promise<T> {
  if (flags.repo !== undefined || flags.dryRun || flags.shard || shell.override) return work();
  return afterOtherRuns(requireGit(shell.directory), shell, work);
}

async function openForge(repository: string | undefined, git: Git | null, shell: Shell): Promise<Forge> {
  if (repository === undefined && git)
    return (await import("../../forge/local/local-forge.ts")).openLocalForge(git, shell);

  const { env, log, signal } = shell;
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+?)(?:\.git)?$/.exec(repository ?? "") ?? [];
  if (!owner || !repo) throw new InputError(`--repo is "${repository}". Give the repository as owner/name.`);
  if (git?.prefix) throw new InputError(`With --repo, work from the top of the checkout: ${git.root}.`);
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token)
    throw new InputError('--repo needs a token. Set GITHUB_TOKEN, for example to the output of "gh auth token".');

  const [{ openGitHubForge }, { createClient }, { createPacer, writeIntervalOf }] = await Promise.all([
    import("../../forge/github/github-forge.ts"),
    import("../../forge/github/client.ts"),
    import("../../forge/github/pacer.ts"),
  ]);
  const [octokit, pacer] = [
    createClient({ token, apiUrl: env.GITHUB_API_URL }),
    createPacer({ intervalMs: writeIntervalOf(env) }),
  ];
  return openGitHubForge({ octokit, owner, repo, checkout: git, serverUrl: env.GITHUB_SERVER_URL, pacer, signal, log });
}
