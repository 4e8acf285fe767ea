import { BranchMoved, type Code, type FileChange } from "../forge/forge.ts";
import { branchOf } from "./names.ts";
import { type Observer, observe } from "./observe.ts";
import { isPending, type Row } from "./snapshot/row.ts";
import type { Fields } from "./snapshot/snapshot.ts";
import { rewriteSnapshot } from "./snapshot/write.ts";
import type { Campaign } from "./state.ts";

export type RowChange = Partial<Pick<Row, "path" | "checked" | "result">>;

/** Changes rather than a new table, so that they can be made again on top of another run's. */
export interface Progress {
  /** By the row's present path. A result reaches only a row that is still pending. */
  readonly rows?: ReadonlyMap<string, RowChange>;
  readonly added?: readonly Row[];
  readonly fields?: Fields;
  readonly plan?: string;
  /** A later commit of this run will follow, so the site's CI need not build this one. */
  readonly isCheckpoint?: boolean;
}

const TRIES = 4;
const MAX_SIGHTINGS = 10;

/** Writing ten thousand rows takes a while, and a campaign is never changed in place. */
const texts = new WeakMap<Campaign, string>();

/** The campaign's snapshot with all that is known of it written in. */
export function currentText(campaign: Campaign): string {
  const text = texts.get(campaign) ?? rewriteSnapshot(campaign.snapshot, campaign);
  texts.set(campaign, text);
  return text;
}

export function hasUnmergedProgress(campaign: Campaign): boolean {
  return currentText(campaign) !== campaign.snapshot.lines.join("");
}

export function isSaved(campaign: Campaign): boolean {
  const { progress } = campaign;
  if (progress.text === null) return !hasUnmergedProgress(campaign);
  return currentText(campaign) === progress.text && (progress.current || !hasUnmergedProgress(campaign));
}

/** Commits to the progress branch, unless it says all this already. Returns the campaign as it then stands. */
export async function saveProgress(observer: Observer, seen: Campaign, progress: Progress = {}): Promise<Campaign> {
  for (let [campaign, tries] = [seen, 1]; ; tries++) {
    try {
      return await commit(observer.forge.code, withProgress(campaign, progress));
    } catch (error) {
      if (!(error instanceof BranchMoved) || tries === TRIES) throw error;
      const [newer] = (await observe(observer, { only: seen.path })).campaigns;
      if (!newer) return campaign;
      campaign = newer;
    }
  }
}

function withProgress(campaign: Campaign, { rows, added = [], fields, plan }: Progress): Campaign {
  const changed = campaign.rows.map((row) => {
    const change = rows?.get(row.path);
    if (!change) return row;
    return isPending(row) ? { ...row, ...change } : { ...row, path: change.path ?? row.path };
  });
  const listed = new Set(added.length > 0 ? changed.map(({ path }) => path) : []);
  const moved = changed.some(({ path }, position) => path !== campaign.rows[position]?.path);
  return {
    ...campaign,
    rows: [...changed, ...added.filter(({ path }) => !listed.has(path))],
    fields: { ...campaign.fields, ...fields, ...(moved && { followed: withSighting(campaign) }) },
    plan: plan ?? campaign.plan,
  };
}

function withSighting({ fields, repository }: Campaign): string {
  const commits = new Set([repository.base.commit, ...(fields.followed?.split(" ") ?? [])]);
  return [...commits].slice(0, MAX_SIGHTINGS).join(" ");
}

/** Always a fast-forward, so that two runs cannot overwrite each other and no person's commit is dropped. */
async function commit(code: Code, campaign: Campaign): Promise<Campaign> {
  if (isSaved(campaign)) return campaign;
  const { repository, label, path, progress } = campaign;
  const { tip: expected, current } = progress;
  const text = currentText(campaign);
  const onTop = current && expected !== null;
  const tip = await code.commit({
    branch: branchOf("judge", label),
    expected,
    parents: onTop ? [expected] : [...new Set([repository.base.commit, expected ?? repository.base.commit])],
    message: `Record the progress of ${label}`,
    changes: [{ path, content: text }, ...(onTop ? [] : await otherWork(code, campaign))],
  });
  return { ...campaign, progress: { tip, text, fork: onTop ? progress.fork : repository.base.commit, current: true } };
}

/** Files that a person changed on the progress branch, which rebuilding it from the default branch would undo. */
async function otherWork(
  code: Code,
  { repository: { base }, path, progress: { tip, fork } }: Campaign,
): Promise<FileChange[]> {
  if (!tip || !fork) return [];
  const changes: FileChange[] = [];
  for (const file of await code.changes(fork, tip)) {
    for (const theirs of [file.path, file.previousPath ?? path].filter((other) => other !== path)) {
      const [before, onBase, content] = await Promise.all([
        code.readFile(fork, theirs),
        code.readFile(base.commit, theirs),
        code.readFile(tip, theirs),
      ]);
      if (before && onBase ? before.equals(onBase) : before === onBase) changes.push({ path: theirs, content });
    }
  }
  return changes;
}
