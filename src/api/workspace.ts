import { InputError } from "../core/errors.ts";
import type { Forge } from "../forge/forge.ts";
import { afterOtherRuns } from "../forge/local/lock.ts";
import { findGit, type Git, requireGit } from "../git/git.ts";
import type { StageContext } from "../stages/context.ts";
import { buildContext, type ContextOptions } from "./build-context.ts";
import { type Environment, type ModelChoice, modelChoice } from "./environment.ts";
import { parseRepository, requireToken } from "./github-access.ts";
import type { Sharding } from "./sharding.ts";

export { openWorkingSite } from "./working-site.ts";

export interface WorkspaceOptions extends ModelChoice {
  /** `owner/name`. Without it GitHub is never contacted. */
  readonly repo?: string;
  readonly dryRun?: boolean;
}

export async function openContext(
  options: WorkspaceOptions,
  environment: Environment,
  more: Partial<ContextOptions> = {},
): Promise<StageContext> {
  const git = options.repo === undefined ? requireGit(environment.directory) : findGit(environment.directory);
  const forge = more.forge ?? (await openForge(options.repo, git, environment));
  return buildContext({ ...environment, ...modelChoice(options), git, forge, dryRun: options.dryRun, ...more });
}

/** On GitHub the workflows keep runs apart. An agent that plays the model may leave its run open for good. */
export async function inTurn<T>(
  options: WorkspaceOptions & Sharding,
  environment: Environment,
  work: () => Promise<T>,
): Promise<T> {
  if (options.repo !== undefined || options.dryRun || options.shard || environment.override) return work();
  return afterOtherRuns(requireGit(environment.directory).gitDirectory, environment, work);
}

async function openForge(repository: string | undefined, git: Git | null, environment: Environment): Promise<Forge> {
  if (repository === undefined && git)
    return (await import("../forge/local/local-forge.ts")).openLocalForge(git, environment);

  const { env, log, signal } = environment;
  const { owner, repo } = parseRepository(repository ?? "");
  if (git?.prefix) throw new InputError(`With --repo, work from the top of the checkout: ${git.root}.`);
  const token = requireToken(env);

  const [{ openGitHubForge }, { createClient }, { createPacer, writeIntervalOf }] = await Promise.all([
    import("../forge/github/github-forge.ts"),
    import("../forge/github/client.ts"),
    import("../forge/github/pacer.ts"),
  ]);
  const [octokit, pacer] = [
    createClient({ token, apiUrl: env.GITHUB_API_URL }),
    createPacer({ intervalMs: writeIntervalOf(env) }),
  ];
  return openGitHubForge({ octokit, owner, repo, checkout: git, serverUrl: env.GITHUB_SERVER_URL, pacer, signal, log });
}
