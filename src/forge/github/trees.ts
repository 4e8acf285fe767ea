import { SystemicError } from "../../core/errors.ts";
import type { Git } from "../../git/git.ts";
import { type TreeEntry, treeEntries } from "../../git/objects.ts";
import type { Api } from "./api.ts";
import { createMemo } from "./memo.ts";
import type { Objects } from "./objects.ts";

const MAX_CACHED_ENTRIES = 400_000;
const FOLDER_MODE = "040000";

/** A commit of our own, as what it did to its parent: a path maps to its new entry, or to null if it was deleted. */
interface Difference {
  readonly parent: string | undefined;
  readonly entries: ReadonlyMap<string, TreeEntry | null>;
}

/** What commits hold: files, links and submodules, but not folders. */
export interface Trees {
  /** The entry with this path, or all under it; all of them if it is "". */
  under(commit: string, path: string): Promise<TreeEntry[]>;
  entry(commit: string, path: string): Promise<TreeEntry | null>;
  remember(commit: string, difference: Difference): void;
}

export function openTrees(api: Api, objects: Objects, checkout: Git | null): Trees {
  const listings = createMemo<TreeEntry[] | null>(MAX_CACHED_ENTRIES, (entries) => 1 + (entries?.length ?? 0));
  const ours = createMemo<Difference>(1000);

  /** Null if GitHub cut the list short. A commit's id stands for its tree's. */
  function listing(id: string, depth: "all" | "top"): Promise<TreeEntry[] | null> {
    return listings.get(`${id} ${depth}`, async () => {
      const json = await api.read(`git/trees/${id}`, depth === "all" ? { recursive: 1 } : {});
      return json.truncated ? null : json.tree.map(({ path, mode, sha }) => ({ path, mode, id: sha }));
    });
  }

  /** One request, unless the tree is too large for one. Then only the folders that lead to `wanted` are opened. */
  async function walk(id: string, prefix: string, wanted: string): Promise<TreeEntry[]> {
    const entries = (await listing(id, "all")) ?? (await openFolders(id, prefix, wanted));
    return entries.filter(({ path, mode }) => mode !== FOLDER_MODE && isWithin(prefix + path, wanted));
  }

  async function openFolders(id: string, prefix: string, wanted: string): Promise<TreeEntry[]> {
    const top = await listing(id, "top");
    if (!top) throw new SystemicError(`The folder /${prefix} has more entries than GitHub will list. Split it up.`);
    const leadsThere = ({ path, mode }: TreeEntry): boolean =>
      mode === FOLDER_MODE && (isWithin(wanted, prefix + path) || isWithin(prefix + path, wanted));
    const inside = top.filter(leadsThere).map(async (folder) => {
      const entries = await walk(folder.id, `${prefix}${folder.path}/`, wanted);
      return entries.map((entry) => ({ ...entry, path: `${folder.path}/${entry.path}` }));
    });
    return [top, ...(await Promise.all(inside))].flat();
  }

  async function under(commit: string, path: string): Promise<TreeEntry[]> {
    const within = (entry: TreeEntry | null): entry is TreeEntry => entry !== null && isWithin(entry.path, path);
    const difference = ours.peek(commit);
    if (difference) {
      const inherited = difference.parent ? await under(difference.parent, path) : [];
      const kept = inherited.filter((entry) => !difference.entries.has(entry.path));
      return [...kept, ...[...difference.entries.values()].filter(within)];
    }
    if (!checkout || !objects.isCheckedOut(commit)) return walk(commit, "", path);
    return (await listings.get(`${commit} all`, async () => treeEntries(checkout, commit)))?.filter(within) ?? [];
  }

  return {
    under,
    entry: async (commit, path) => (await under(commit, path)).find((entry) => entry.path === path) ?? null,
    remember: ours.put,
  };
}

/** Neither a symbolic link nor a submodule. */
export function isFile({ mode }: TreeEntry): boolean {
  return mode.startsWith("100");
}

function isWithin(path: string, folder: string): boolean {
  return folder === "" || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/"));
}
