import { ContentHawkError, InputError, UnreadablePage } from "../../../src/core/errors.ts";
import { BranchMoved, type Code, type Forge, type Pull, type Tracker } from "../../../src/forge/forge.ts";
import { BOT, closedBy, MAINTAINER, type MemoryRepository, type Stored } from "./repository.ts";
import { changesBetween, withFiles } from "./trees.ts";

interface Options {
  kind?: Forge["kind"];
  /** How far lists are behind. As with GitHub, what this forge itself wrote is never out of date. */
  lagMs?: number;
}

/** The time as of which a list shows a branch or an item. */
interface View {
  asOf(key: string | number): number;
  wrote(key: string | number): void;
}

export function openMemoryForge(repository: MemoryRepository, { kind = "github", lagMs = 0 }: Options = {}): Forge {
  const written = new Set<string | number>();
  const view: View = {
    asOf: (key) => repository.time - (written.has(key) ? 0 : lagMs),
    wrote: (key) => written.add(key),
  };
  return { kind, code: openCode(repository, view, kind), tracker: openTracker(repository, view) };
}

function openCode(repository: MemoryRepository, view: View, kind: Forge["kind"]): Code {
  const { graph, refs } = repository;
  const setBranch = (branch: string, commit: string | null) => {
    if (branch === repository.defaultBranch) throw new InputError(`${branch} is the default branch.`);
    repository.setBranch(branch, commit);
    view.wrote(branch);
  };
  return {
    defaultBranch: async () => ({ name: repository.defaultBranch, commit: repository.base }),
    branches: async (prefix) =>
      refs.keys().flatMap((name) => {
        const commit = name.startsWith(prefix) && refs.get(name, view.asOf(name));
        return commit ? { name, commit } : [];
      }),
    listFiles: async (commit, folder) =>
      repository.paths(commit).filter((path) => folder === "" || path.startsWith(`${folder}/`)),
    readFile: async (commit, path) => graph.tree(commit).get(path)?.bytes ?? null,
    files: async (commit) => ({
      paths: repository.paths(commit),
      links: [],
      read(path) {
        const file = graph.tree(commit).get(path);
        if (!file) throw new UnreadablePage(path, "there is no such file");
        return file.bytes;
      },
    }),
    mergeBase: async (commit, other) => graph.mergeBase(commit, other),
    changes: async (from, to) => (graph.commits.has(from) ? changesBetween(graph.tree(from), graph.tree(to)) : []),
    async commit({ branch, expected, parents, message, changes }) {
      if (repository.tip(branch) !== expected) throw new BranchMoved(branch);
      const files = Object.fromEntries(changes.map(({ path, content }) => [path, content]));
      const commit = graph.add({ tree: withFiles(graph.tree(parents[0]), files), parents, message, ours: true });
      setBranch(branch, commit);
      return commit;
    },
    isOurs: async (commit) => graph.commits.get(commit)?.ours ?? false,
    async areAllOurs(since, tip) {
      const known = graph.ancestors(since);
      const own = [...graph.ancestors(tip)].filter((id) => !known.has(id));
      return graph.commits.has(tip) && own.every((id) => graph.commits.get(id)?.ours);
    },
    deleteBranch: async (name) => setBranch(name, null),
    assertCanCommit: async () => {},
    permalink: (commit, path, line) =>
      kind === "local" ? null : `https://forge.invalid/${commit}/${encodeURIComponent(path)}#L${line}`,
  };
}

function openTracker(repository: MemoryRepository, view: View): Tracker {
  const { items, labels, graph } = repository;
  const listed = () => items.keys().flatMap((number) => items.get(number, view.asOf(number)) ?? []);
  const written = ({ number }: Pick<Stored, "number">) => {
    view.wrote(number);
    return items.get(number) as Pull;
  };

  const update: Tracker["update"] = async (number, { title, body, close, addLabels = [], removeLabels = [] }) => {
    const item = items.get(number);
    // Time passes even so, or a list that still shows the item would lag for ever.
    if (!item) return void repository.tick();
    const names = [...new Set([...item.labels, ...addLabels])].filter((name) => !removeLabels.includes(name));
    const change = { title: title ?? item.title, body: body ?? item.body, labels: names };
    if (close) repository.close(number, close, change);
    else repository.edit(number, change);
    written(item);
  };

  return {
    update,
    label: async (name) => labels.get(name.toLowerCase()) ?? null,
    async createLabel(label) {
      if (!labels.has(label.name.toLowerCase())) labels.set(label.name.toLowerCase(), label);
    },
    items: async (label) => listed().filter((item) => label === null || item.labels.includes(label)),
    item: async (number) => items.get(number),
    pulls: async (which) =>
      listed()
        .filter(({ branch, state }) => (which === "open" ? branch && state === "open" : branch === which.branch))
        .map((pull) => (pull.author === BOT ? pull : { ...pull, closes: closedBy(pull.body) })) as Pull[],
    conflicts: async ({ number }) => repository.conflicts(number),
    createIssue: async (issue) => written(repository.open(issue, BOT)),
    async createPull(pull) {
      const { branch } = pull;
      const [head, open] = [repository.tip(branch), repository.openPullOn(branch)];
      if (open) await update(open.number, { addLabels: pull.labels });
      else if (!head || graph.ancestors(repository.base).has(head))
        throw new ContentHawkError(`${branch} has no commits to propose.`);
      return written(open ?? repository.open(pull, BOT, { kind: "pull", branch, head: head as string }));
    },
    comments: async (number) => (items.get(number) && repository.comments.get(number)) ?? [],
    async comment(number, body) {
      repository.comment(number, body, BOT);
      written({ number });
    },
    canWrite: async (login) => login === MAINTAINER.login,
    assertCanCreate: async () => {},
    assertCanPropose: async () => {},
  };
}
