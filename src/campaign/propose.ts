import { fingerprint } from "../core/json.ts";
import type { FileChange, Forge, Item, NewPull, Pull, Tracker } from "../forge/forge.ts";
import { type Marker, markedBody, readMarker, visibleText } from "./marker.ts";
import { replaceBranch } from "./replace-branch.ts";
import type { Repository } from "./state.ts";
import { type Marked, ours } from "./trust.ts";

/** A PR's words. `text` is its visible body. */
export interface Description extends Omit<NewPull, "body"> {
  readonly marker: Marker;
  readonly text: string;
}

export interface Change extends Description {
  readonly message: string;
  /** To the default branch's files. */
  readonly changes: readonly FileChange[];
  /** Do not propose what a person has closed before, unchanged. */
  readonly unlessDeclined?: boolean;
}

export interface Proposal {
  readonly outcome: "created" | "updated" | "unchanged" | "edited-by-a-person" | "declined" | "ended";
  readonly pull: Item;
}

export function digestOf(changes: readonly FileChange[]): string {
  return fingerprint(...changes.flatMap(({ path, content }) => [path, content ?? ""]));
}

export function openPullOn({ openPulls }: Repository, branch: string): Marked<Pull> | null {
  return openPulls.find((pull) => pull.branch === branch) ?? null;
}

/** Makes a branch and its one open PR say this, from whatever an earlier run left. A person's commit is never lost. */
export async function proposeChange(forge: Forge, repository: Repository, change: Change): Promise<Proposal> {
  const { code, tracker } = forge;
  const { branch, message, changes } = change;
  const tip = repository.branches.get(branch) ?? null;
  const open = openPullOn(repository, branch);
  const digest = digestOf(changes);

  if (!open && change.unlessDeclined) {
    const last = (await ours(tracker, await tracker.pulls({ branch }))).at(-1);
    if (last && isRefused(last) && last.marker.digest === digest) return { outcome: "declined", pull: last };
  }

  let head = tip;
  if (!open || !head || open.marker.digest !== digest || open.marker.head !== tip || (await tracker.conflicts(open))) {
    const theirs = tip !== null && tip !== repository.base.commit && !(await code.isOurs(tip));
    if (theirs && open) return { outcome: "edited-by-a-person", pull: open };
    // A PR may be merged at any instant, so it stops closing an issue before it stops fixing it.
    const described = open && dropsAFix(open.marker, change.marker) ? await describePull(tracker, open, change) : null;
    if (described?.outcome === "ended") return described;
    head = await replaceBranch(forge, repository.base.commit, { branch, expected: tip, message, changes });
  }
  return describePull(tracker, open, { ...change, marker: { ...change.marker, head, digest } });
}

function dropsAFix({ fixes: before = [] }: Marker, { fixes: after = [] }: Marker): boolean {
  return before.some(({ issue, closes }) => closes && !after.some((fix) => fix.issue === issue && fix.closes));
}

/** Opens the PR of a branch that is ready, or brings its words up to date. */
export async function describePull(tracker: Tracker, open: Item | null, description: Description): Promise<Proposal> {
  const { branch, title, labels, assignees, reviewers, draft } = description;
  const body = markedBody({ ...description.marker, branch }, description.text);
  const pull = open ?? (await tracker.createPull({ branch, title, body, labels, assignees, reviewers, draft }));

  const addLabels = open ? missingLabels(open, labels) : [];
  const reworded = pull.title !== title || pull.body.replaceAll("\r\n", "\n").trim() !== body.trim();
  const isOutdated = reworded || addLabels.length > 0;
  // The marker of a PR that has ended is the record of what was merged, refused or withdrawn.
  if (isOutdated && !(await isStillOpen(tracker, pull))) return { outcome: "ended", pull };
  if (isOutdated) await tracker.update(pull.number, { ...(reworded && { title, body }), addLabels });
  return { outcome: !open ? "created" : isOutdated ? "updated" : "unchanged", pull: { ...pull, title, body } };
}

/** The list that showed it may have lagged, or a person may have acted since. */
async function isStillOpen(tracker: Tracker, { number }: Item): Promise<boolean> {
  return (await tracker.item(number))?.state === "open";
}

export function missingLabels(item: Item, labels: readonly string[]): string[] {
  return labels.filter((label) => !item.labels.some((present) => present.toLowerCase() === label.toLowerCase()));
}

/**
 * Closes a PR or an issue of ours and says so in the same write, so that it can never be taken for a person's refusal.
 * False if it is a fix that was closed already.
 */
export async function withdraw(tracker: Tracker, item: Marked<Item>, reason: string): Promise<boolean> {
  const isFix = item.marker.kind === "fix";
  // A person may have closed it since the run began, and that refusal must stand.
  if (isFix && !(await isStillOpen(tracker, item))) return false;
  const text = visibleText(item.body).replace(/^Closes (#\d+)/gm, "Was for $1");
  const marker = { ...item.marker, withdrawn: true, withdrawnAt: undefined };
  await tracker.update(item.number, {
    body: markedBody(marker, `**Withdrawn:** ${reason}\n\n${text}`),
    close: "not_planned",
  });
  if (isFix) await dateWithdrawal(tracker, item);
  return true;
}

export function isUndatedWithdrawal({ state, marker }: Marked<Item>): boolean {
  return state === "closed" && marker.kind === "fix" && marker.withdrawn === true && !marker.withdrawnAt;
}

/** A person may reopen a fix and close it again between two runs. Only the time of our own closing can show that. */
export async function dateWithdrawal(tracker: Tracker, { number }: Item): Promise<void> {
  const pull = await tracker.item(number);
  const marker = pull && readMarker(pull.body);
  if (!pull?.closedAt || !marker || !isUndatedWithdrawal({ ...pull, marker })) return;
  await tracker.update(number, { body: markedBody({ ...marker, withdrawnAt: pull.closedAt }, visibleText(pull.body)) });
}

/** Whether a person closed this PR without merging it. */
export function isRefused({ state, closedAt, marker }: Marked<Item>): boolean {
  return state === "closed" && (!marker.withdrawn || Date.parse(closedAt ?? "") > Date.parse(marker.withdrawnAt ?? ""));
}
