import { basename } from "node:path";
import { InputError, UnreadablePage } from "../../base/errors.ts";
import type { FileSource } from "../../base/files.ts";
import type { Log } from "../../base/log.ts";
import { dayOf } from "../../base/text.ts";
import { DONE_FOLDER, labelInPath, TODO_FOLDER } from "../../campaign/names.ts";
import { observe } from "../../campaign/observe.ts";
import { readSnapshot, snapshotText } from "../../campaign/snapshot/read.ts";
import type { State } from "../../campaign/state.ts";
import { openSite } from "../../content/open-site.ts";
import type { Site } from "../../content/site.ts";
import type { Evidence } from "../../coverage/coverage.ts";
import type { Forge } from "../../forge/forge.ts";
import { findGit, type Git } from "../../git/git.ts";
import type { Shell } from "../cli/command.ts";
import { openContext, openWorkingSite } from "../cli/workspace.ts";
import { campaignRecord, type KnownCampaign, stageRecords } from "./records.ts";

export interface Gathered {
  readonly site: Site;
  readonly git: Git | null;
  /** Null in a folder that has no commits. */
  readonly observed: { readonly forge: Forge; readonly state: State } | null;
  /** Running and done, oldest first. */
  readonly campaigns: readonly KnownCampaign[];
}

/** With `repo`, the default branch on GitHub. Otherwise the folder as it is, with the local tracker if there is one. */
export async function gather(repo: string | undefined, shell: Shell): Promise<Gathered> {
  const { log } = shell;
  const git = findGit(shell.directory);
  if (repo === undefined && git?.attempt(["rev-parse", "--verify", "--quiet", "HEAD"]).status !== 0) {
    const site = await openWorkingSite(shell, null);
    return { site, git: null, observed: null, campaigns: campaignsIn(site.files, [], log) };
  }

  // No model is asked, so its settings must not be able to fail this.
  const { forge, history } = await openContext({ repo }, shell, { env: {} });
  const state = await observe({ forge, log }, { finished: true });
  for (const { problem } of state.broken) log.warn(`Left out: ${problem}`);
  const { commit } = state.base;
  const site =
    repo === undefined
      ? await openWorkingSite(shell, git)
      : openSite(await forge.code.files(commit), { config: state.config, history: history(commit), log });
  const campaigns = [...state.campaigns, ...campaignsIn(site.files, state.snapshotPaths, log)];
  return { site, git, observed: { forge, state }, campaigns };
}

export function evidenceOf({ site, campaigns }: Gathered, agents: Evidence["agents"]): Evidence {
  const stages = stageRecords(campaigns);
  return { site, campaigns: campaigns.map(campaignRecord), stages, agents, today: dayOf(new Date()) };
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
      const { fields, rows, warnings } = readSnapshot(snapshotText(files.read(path)), path);
      for (const warning of warnings) log.warn(warning);
      return [{ label: fields.label || label, path, done, fields, rows, audits: [], pulls: [] }];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UnreadablePage)) throw error;
      log.warn(`Left out: ${error.message}`);
      return [];
    }
  });
}
