// Whether a campaign's open fixes and its closing PR are fit to merge.

import type { Code, Forge, Item, Pull } from "../forge/forge.ts";
import { overlapping } from "./held-files.ts";
import { type Audit, type EditedFixes, isOpen, type OpenPull, type Repository } from "./state.ts";
import type { Marked } from "./trust.ts";

export function openPullsOf(
  { code, tracker }: Forge,
  repository: Repository & EditedFixes,
  pulls: readonly Item[],
  audits: readonly Audit[],
): Promise<OpenPull[]> {
  const { openPulls } = repository;
  const stillOpen = new Set(pulls.filter(({ state }) => state === "open").map(({ number }) => number));
  const examine = async (pull: Marked<Pull>): Promise<OpenPull> => {
    const yielded = await yieldedIssues(code, pull, repository);
    const wanted = audits.filter((audit) => isOpen(audit) && audit.pull === pull.number && !yielded.has(audit.number));
    const conflicts = await tracker.conflicts(pull);
    const stale = conflicts || wanted.length < (pull.marker.fixes?.length ?? 0) || pull.marker.head !== pull.head;
    const outdated = stale && (await code.isOurs(pull.head));
    return { pull, wanted, condition: outdated ? "outdated" : conflicts ? "conflicting" : "sound" };
  };
  return Promise.all(
    openPulls
      .filter(({ number, marker }) => ["fix", "done"].includes(marker.kind) && stillOpen.has(number))
      .map(examine),
  );
}

/** Two runs at once can put a file in two fixes. It stays in one that holds a person's commit, or else in the older. */
async function yieldedIssues(
  code: Code,
  pull: Marked<Pull>,
  { openPulls, editedFixes }: Repository & EditedFixes,
): Promise<Set<number>> {
  const yielded = new Set<number>();
  for (const { number, head, marker } of openPulls.filter((other) => other !== pull)) {
    const added = editedFixes.get(number)?.map((path) => ({ path })) ?? [];
    const shared = overlapping(pull.marker.fixes ?? [], [...(marker.fixes ?? []), ...added]);
    if (shared.length === 0 || (number > pull.number && (await code.isOurs(head)))) continue;
    for (const { issue } of shared) yielded.add(issue);
  }
  return yielded;
}

export async function editedFixesOf(code: Code, { base, openPulls }: Repository): Promise<EditedFixes> {
  const editedFixes = new Map<number, string[]>();
  for (const { number, head, marker } of openPulls) {
    if (marker.kind === "fix" && marker.head !== head)
      editedFixes.set(number, await pathsChanged(code, base.commit, head));
  }
  return { editedFixes };
}

export async function pathsChanged(code: Code, base: string, tip: string): Promise<string[]> {
  const fork = await code.mergeBase(base, tip);
  return fork ? (await code.changes(fork, tip)).map(({ path }) => path) : [];
}
