import { CONFIG_PATH, HOME_FOLDER } from "../config/config.ts";
import { readConfig } from "../config/read-config.ts";
import { InputError } from "../core/errors.ts";
import { someOf } from "../core/text.ts";
import { BRANCH_PREFIX, DONE_FOLDER, labelInPath, TODO_FOLDER } from "./names.ts";
import { observeCampaign } from "./observe-campaign.ts";
import type { Observer } from "./observer.ts";
import { editedFixesOf } from "./open-pulls.ts";
import { readSnapshot, snapshotText } from "./snapshot/read.ts";
import type { Snapshot } from "./snapshot/snapshot.ts";
import type { Campaign, Repository, State } from "./state.ts";
import { ours } from "./trust.ts";

export type { Observer };

export interface Choice {
  /** Only this campaign, by its label or its snapshot's path. */
  readonly only?: string;
  /** Those in DONE/ too. */
  readonly finished?: boolean;
}

/** Reads everything that campaigns are decided from. It writes nothing, and needs no checkout. */
export async function observe(observer: Observer, { only, finished = false }: Choice = {}): Promise<State> {
  const listed = await observeRepository(observer);
  const repository = { ...listed, ...(await editedFixesOf(observer.forge.code, listed)) };
  const campaigns: Campaign[] = [];
  const broken: State["broken"][number][] = [];
  const labels = new Map<string, string>();
  const unread: string[] = [];
  // Running campaigns are all read, to find two with one label.
  const isWanted = (path: string): boolean =>
    path.startsWith(TODO_FOLDER) || (finished && (!only?.startsWith(DONE_FOLDER) || only === path));

  for (const path of repository.snapshotPaths.filter(isWanted)) {
    const isChosen = (label: string | null): boolean =>
      !only || only === path || only.toLowerCase() === label?.toLowerCase();
    try {
      const bytes = await observer.forge.code.readFile(repository.base.commit, path);
      const snapshot = readSnapshot(snapshotText(bytes ?? Buffer.alloc(0), path), path);
      const label = labelOf(snapshot, path, labels);
      if (isChosen(label)) campaigns.push(await observeCampaign(observer, repository, { path, label, snapshot }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (path.startsWith(TODO_FOLDER)) unread.push(labelInPath(path)?.toLowerCase() ?? "");
      if (isChosen(labelInPath(path))) broken.push({ path, problem: error.message });
    }
  }
  return { ...repository, campaigns, broken, runningLabels: new Set([...labels.keys(), ...unread]) };
}

export async function observeRepository({ forge: { code, tracker }, log }: Observer): Promise<Repository> {
  const base = await code.defaultBranch();
  const [files, branches, pulls] = await Promise.all([
    code.listFiles(base.commit, HOME_FOLDER),
    code.branches(BRANCH_PREFIX),
    tracker.pulls("open", { forks: true }),
  ]);
  const isSnapshot = (path: string): boolean =>
    [TODO_FOLDER, DONE_FOLDER].some((folder) => path.startsWith(`${folder}/`)) && labelInPath(path) !== null;
  const openPulls = await ours(
    tracker,
    pulls.filter(({ fromFork }) => !fromFork),
  );
  const peoples = pulls.filter((pull) => !openPulls.some(({ number }) => number === pull.number));
  return {
    base,
    config: await readConfig(files.includes(CONFIG_PATH) ? await code.readFile(base.commit, CONFIG_PATH) : null, log),
    branches: new Map(branches.map(({ name, commit }) => [name, commit])),
    openPulls,
    peoplesFixes: new Map(peoples.flatMap(({ number, closes = [] }) => closes.map((issue) => [issue, number]))),
    snapshotPaths: oldestFirst(files.filter(isSnapshot)),
  };
}

function oldestFirst(paths: readonly string[]): string[] {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  return paths.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : Number(nameOf(a) > nameOf(b))));
}

/** `taken` holds the running campaigns' labels so far: two that shared one would adopt each other's issues. */
function labelOf(snapshot: Snapshot, path: string, taken: Map<string, string>): string {
  const label = snapshot.fields.label || (labelInPath(path) ?? "");
  if (!/^\w+([.-]+\w+)*$/.test(label.slice(0, 51)) || label.length > 50 || /\.\.|\.lock$/.test(label)) {
    throw new InputError(`${path} has the label "${label}", which cannot name a branch. Make it kebab-case.`);
  }
  if (path.startsWith(DONE_FOLDER)) return label;
  const other = taken.get(label.toLowerCase());
  if (other) throw new InputError(`${path} has the same label as ${other}. Give it a label of its own, or delete it.`);
  taken.set(label.toLowerCase(), path);
  return label;
}

export function unknownCampaign(name: string, { snapshotPaths }: Repository): InputError {
  const running = snapshotPaths
    .filter((path) => path.startsWith(TODO_FOLDER))
    .flatMap((path) => labelInPath(path) ?? []);
  const remedy =
    running.length > 0 ? `These are: ${someOf(running, 10)}.` : "A campaign starts when its catalog PR is merged.";
  return new InputError(`No campaign "${name}" is running. ${remedy}`);
}
