import { BranchMoved, type Code, type FileChange, type Forge } from "../forge/forge.ts";
import { branchOf } from "./names.ts";
import { type Observer, observe } from "./observe.ts";
import { replaceBranch } from "./replace-branch.ts";
import { nextRevision } from "./snapshot/revision.ts";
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
const MAX_FOLLOWED_COMMITS = 10;

/** Writing ten thousand rows takes a while, and a campaign is never changed in place. */
const texts = new WeakMap<Campaign, string>();

/** The campaign's snapshot with all that is known of it written in. */
export function currentText(campaign: Campaign): string {
  const text = texts.get(campaign) ?? textOf(campaign);
  texts.set(campaign, text);
  return text;
}

function textOf({ snapshot, fields, rows, plan }: Campaign): string {
  const text = rewriteSnapshot(snapshot, { rows, plan, fields: { ...fields, revision: snapshot.fields.revision } });
  return text === snapshot.lines.join("") ? text : nextRevision(snapshot, text);
}

export function hasUnmergedProgress(campaign: Campaign): boolean {
  const { rows, snapshot } = campaign;
  const hasNewResult = rows.some(({ result }, position) => result.kind !== snapshot.rows[position]?.result.kind);
  return hasNewResult || currentText(campaign) !== snapshot.lines.join("");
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
      return await commit(observer.forge, withProgress(campaign, progress), progress);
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
    fields: { ...campaign.fields, ...fields, ...(moved && { followed: followedCommits(campaign) }) },
    plan: plan ?? campaign.plan,
  };
}

function followedCommits({ fields, repository }: Campaign): string {
  const commits = new Set([repository.base.commit, ...(fields.followed?.split(" ") ?? [])]);
  return [...commits].slice(0, MAX_FOLLOWED_COMMITS).join(" ");
}

/** It adds to the branch while that can be merged, and otherwise starts it again from the default branch. */
async function commit(forge: Forge, campaign: Campaign, { isCheckpoint }: Progress): Promise<Campaign> {
  if (isSaved(campaign)) return campaign;
  const { repository, label, path, progress } = campaign;
  const text = currentText(campaign);
  const request = {
    branch: branchOf("judge", label),
    expected: progress.tip,
    // A run's last commit heads the progress PR, whose required checks must run.
    message: `Record the progress of ${label}${isCheckpoint ? " [skip ci]" : ""}`,
    changes: [{ path, content: text }],
  };
  if (progress.current && progress.tip !== null) {
    const tip = await forge.code.commit({ ...request, parents: [progress.tip] });
    return { ...campaign, progress: { ...progress, tip, text } };
  }
  const changes = [...request.changes, ...(await otherWork(forge.code, campaign))];
  const tip = await replaceBranch(forge, repository.base.commit, { ...request, changes });
  return { ...campaign, progress: { tip, text, fork: repository.base.commit, current: true } };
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
