import { basename } from "node:path";
import { DONE_FOLDER, labelInPath, TODO_FOLDER } from "../../campaign/names.ts";
import { observe } from "../../campaign/observe.ts";
import { readSnapshot, snapshotText } from "../../campaign/snapshot/read.ts";
import { InputError, UnreadablePage } from "../../core/errors.ts";
import type { FileSource } from "../../core/files.ts";
import type { Log } from "../../core/log.ts";
import { findGit } from "../../git/git.ts";
import { openSite } from "../../site/open-site.ts";
import type { KnownCampaign } from "../../tools/coverage/campaign-records.ts";
import type { Gathered } from "../../tools/coverage/gathered.ts";
import type { Environment } from "../environment.ts";
import { siteHealth } from "../health.ts";
import { openContext, openWorkingSite } from "../workspace.ts";

/** With `repo`, the default branch on GitHub. Otherwise the folder as it is, with the local tracker if there is one. */
export async function gather(repo: string | undefined, environment: Environment): Promise<Gathered> {
  const { site, git, observed } = await open(repo, environment);
  const { log } = environment;
  const { campaigns = [], snapshotPaths = [], broken = [] } = observed?.state ?? {};
  const uncommitted = campaignsIn(site.files, snapshotPaths, log);
  const unreadable = [...broken, ...uncommitted.broken];
  for (const { problem } of unreadable) log.warn(`Left out: ${problem}`);
  return {
    ...{ site, git, observed },
    campaigns: [...campaigns, ...uncommitted.campaigns],
    proposed: observed ? await proposedCampaigns(observed, log) : [],
    broken: unreadable,
    health: await siteHealth(site, environment),
  };
}

async function open(
  repo: string | undefined,
  environment: Environment,
): Promise<Pick<Gathered, "site" | "git" | "observed">> {
  const { log } = environment;
  const git = findGit(environment.directory);
  if (repo === undefined && git?.attempt(["rev-parse", "--verify", "--quiet", "HEAD"]).status !== 0)
    return { site: await openWorkingSite(environment, null), git: null, observed: null };

  // No model is asked, so its settings must not be able to fail this.
  const { forge, history } = await openContext({ repo }, environment, { env: {} });
  const state = await observe({ forge, log }, { finished: true });
  const { commit } = state.base;
  const site =
    repo === undefined
      ? await openWorkingSite(environment, git)
      : openSite(await forge.code.files(commit), { config: state.config, history: history(commit), log });
  return { site, git, observed: { forge, state } };
}

async function proposedCampaigns(
  { forge: { code }, state }: NonNullable<Gathered["observed"]>,
  log: Log,
): Promise<KnownCampaign[]> {
  const campaigns: KnownCampaign[] = [];
  for (const { head, marker } of state.openPulls.filter((pull) => pull.marker.kind === "catalog")) {
    const path = (await code.listFiles(head, TODO_FOLDER)).find((file) => labelInPath(file) === marker.label);
    const bytes = path && (await code.readFile(head, path));
    if (!bytes) continue;
    campaigns.push(...campaignsIn({ paths: [path], links: [], read: () => bytes }, state.snapshotPaths, log).campaigns);
  }
  return campaigns;
}

/** The snapshots that the default branch lacks, as written. */
function campaignsIn(
  files: FileSource,
  committed: readonly string[],
  log: Log,
): Pick<Gathered, "campaigns" | "broken"> {
  const broken: { path: string; problem: string }[] = [];
  const known = new Set(committed.map((path) => basename(path)));
  const campaigns = files.paths.flatMap((path) => {
    const [label, done] = [labelInPath(path), path.startsWith(`${DONE_FOLDER}/`)];
    if (label === null || known.has(basename(path)) || !(done || path.startsWith(`${TODO_FOLDER}/`))) return [];
    try {
      const { fields, rows, warnings } = readSnapshot(snapshotText(files.read(path), path), path);
      for (const warning of warnings) log.warn(warning);
      return [{ label: fields.label || label, path, done, fields, rows, audits: [], pulls: [] }];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UnreadablePage)) throw error;
      broken.push({ path, problem: error.message });
      return [];
    }
  });
  return { campaigns, broken };
}
