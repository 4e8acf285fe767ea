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
import { openContext, openWorkingSite } from "../workspace.ts";

/** With `repo`, the default branch on GitHub. Otherwise the folder as it is, with the local tracker if there is one. */
export async function gather(repo: string | undefined, environment: Environment): Promise<Gathered> {
  const { log } = environment;
  const git = findGit(environment.directory);
  if (repo === undefined && git?.attempt(["rev-parse", "--verify", "--quiet", "HEAD"]).status !== 0) {
    const site = await openWorkingSite(environment, null);
    return { site, git: null, observed: null, campaigns: campaignsIn(site.files, [], log) };
  }

  // No model is asked, so its settings must not be able to fail this.
  const { forge, history } = await openContext({ repo }, environment, { env: {} });
  const state = await observe({ forge, log }, { finished: true });
  for (const { problem } of state.broken) log.warn(`Left out: ${problem}`);
  const { commit } = state.base;
  const site =
    repo === undefined
      ? await openWorkingSite(environment, git)
      : openSite(await forge.code.files(commit), { config: state.config, history: history(commit), log });
  const campaigns = [...state.campaigns, ...campaignsIn(site.files, state.snapshotPaths, log)];
  return { site, git, observed: { forge, state }, campaigns };
}

/** The pages of the campaigns whose catalog PR is still open. */
export async function proposedPages({ observed }: Gathered, log: Log): Promise<Set<string>> {
  if (!observed) return new Set();
  const { code } = observed.forge;
  const campaigns: KnownCampaign[] = [];
  for (const { head, marker } of observed.state.openPulls.filter((pull) => pull.marker.kind === "catalog")) {
    const path = (await code.listFiles(head, TODO_FOLDER)).find((file) => labelInPath(file) === marker.label);
    const bytes = path && (await code.readFile(head, path));
    if (bytes) campaigns.push(...campaignsIn({ paths: [path], links: [], read: () => bytes }, [], log));
  }
  return new Set(campaigns.flatMap(({ rows }) => rows.map(({ path }) => path)));
}

/** The snapshots that the default branch lacks, as written. */
function campaignsIn(files: FileSource, committed: readonly string[], log: Log): KnownCampaign[] {
  const known = new Set(committed.map((path) => basename(path)));
  return files.paths.flatMap((path) => {
    const [label, done] = [labelInPath(path), path.startsWith(`${DONE_FOLDER}/`)];
    if (label === null || known.has(basename(path)) || !(done || path.startsWith(`${TODO_FOLDER}/`))) return [];
    try {
      const { fields, rows, warnings } = readSnapshot(snapshotText(files.read(path), path), path);
      for (const warning of warnings) log.warn(warning);
      return [{ label: fields.label || label, path, done, fields, rows, audits: [], pulls: [] }];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UnreadablePage)) throw error;
      log.warn(`Left out: ${error.message}`);
      return [];
    }
  });
}
