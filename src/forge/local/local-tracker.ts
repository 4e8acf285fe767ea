import { InputError } from "../../core/errors.ts";
import { readBranches } from "../../git/branches.ts";
import { mergeBase } from "../../git/changes.ts";
import { mergeTrees } from "../../git/merge-trees.ts";
import type { ItemChange, Label, NewItem, NewPull, Tracker } from "../forge.ts";
import { closed } from "./closing.ts";
import { rememberDefaultBranch, requireDefaultBranch } from "./default-branch.ts";
import { currentItem, currentItems, noSuchItem, openPullFrom, reconcile } from "./reconcile.ts";
import { type ItemRecord, isPull, type PullRecord } from "./records.ts";
import { commentsOf, itemOf, pullOf } from "./views.ts";
import type { Workspace } from "./workspace.ts";

export function localTracker(workspace: Workspace): Tracker {
  const { git, store, now } = workspace;

  function edit(number: number, change: (record: ItemRecord) => ItemRecord): Promise<void> {
    return store.exclusively(() => {
      const record = reconcile(workspace, number);
      if (!record) throw noSuchItem(number);
      store.save(change(record));
    });
  }

  return {
    label: async (name) => store.tracker().labels.find((label) => isSame(label.name, name)) ?? null,
    async createLabel(label) {
      await store.exclusively(() => registerLabel(workspace, label));
    },
    async items(label) {
      const records = await currentItems(workspace);
      return records.filter(({ labels }) => label === null || labels.some((name) => isSame(name, label))).map(itemOf);
    },
    async item(number) {
      const record = await currentItem(workspace, number);
      return record ? itemOf(record) : null;
    },
    async pulls(which) {
      const pulls = (await currentItems(workspace)).filter(isPull).map(pullOf);
      return pulls.filter(({ state, branch }) => (which === "open" ? state === "open" : branch === which.branch));
    },
    async conflicts({ state, branch }) {
      const branches = readBranches(git);
      const head = state === "open" ? branches.get(branch) : undefined;
      return !!head && !mergeTrees(git, requireDefaultBranch(workspace, branches).commit, head.commit).clean;
    },
    createIssue: (issue) => store.exclusively(() => itemOf(store.save(opened(workspace, issue)))),
    createPull: (pull) => store.exclusively(() => pullOf(store.save(proposed(workspace, pull)))),
    update: (number, change) => edit(number, (record) => changed(workspace, record, change)),
    async comments(number) {
      const record = store.item(number);
      return record ? commentsOf(record) : [];
    },
    comment: (number, body) =>
      edit(number, (record) => ({ ...record, comments: [...record.comments, { body, createdAt: now() }] })),
    canWrite: async () => true,
    // No setting can switch local issues or PRs off.
    async assertCanCreate() {},
    async assertCanPropose() {},
  };
}

function isSame(label: string, other: string): boolean {
  return label.toLowerCase() === other.toLowerCase();
}

/** Returns the name as it was first spelled. */
function registerLabel({ store }: Workspace, { name, description }: Label): string {
  const tracker = store.tracker();
  const known = tracker.labels.find((label) => isSame(label.name, name));
  if (!known) store.saveTracker({ ...tracker, labels: [...tracker.labels, { name, description }] });
  return known?.name ?? name;
}

function withLabels(workspace: Workspace, labels: readonly string[], added: readonly string[]): string[] {
  return [...new Set([...labels, ...added.map((name) => registerLabel(workspace, { name, description: "" }))])];
}

function opened(workspace: Workspace, { title, body, labels, assignees = [] }: NewItem): ItemRecord {
  return {
    number: workspace.store.nextNumber(),
    title,
    body,
    labels: withLabels(workspace, [], labels),
    assignees,
    state: "open",
    reason: null,
    createdAt: workspace.now(),
    closedAt: null,
    comments: [],
    pull: null,
  };
}

function proposed(workspace: Workspace, request: NewPull): PullRecord {
  const { branch, draft = false, reviewers = [] } = request;
  const branches = readBranches(workspace.git);
  const open = openPullFrom(workspace, branch, branches);
  if (open) return { ...open, labels: withLabels(workspace, open.labels, request.labels) };
  const base = requireDefaultBranch(workspace, branches);
  const head = branches.get(branch)?.commit;
  const fork = head && mergeBase(workspace.git, base.commit, head);
  if (!head || !fork || fork === head) {
    const cause = head ? `it has no commits on top of ${base.name}` : "there is no such branch";
    throw new InputError(`A pull request cannot be opened from ${branch}: ${cause}. Run again to make it anew.`);
  }
  rememberDefaultBranch(workspace, base.name);
  const pull = { branch, base: base.name, fork, head, squash: null, draft, reviewers };
  return { ...opened(workspace, request), pull };
}

function changed(workspace: Workspace, record: ItemRecord, change: ItemChange): ItemRecord {
  const { title = record.title, body = record.body, addLabels = [], removeLabels = [], close } = change;
  const labels = withLabels(workspace, record.labels, addLabels).filter(
    (label) => !removeLabels.some((removed) => isSame(label, removed)),
  );
  const edited = { ...record, title, body, labels };
  return close ? closed(edited, close, workspace.now()) : edited;
}
