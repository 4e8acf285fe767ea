import { mergeTrees, type Tree } from "./trees.ts";

export interface Commit {
  readonly tree: Tree;
  readonly parents: readonly string[];
  readonly message: string;
  /** Made through the forge, and not by a person. */
  readonly ours: boolean;
}

/** Commits. Their ids count up, so a later one sorts after its ancestors and nothing depends on the real time. */
export class Graph {
  readonly commits = new Map<string, Commit>();

  add(commit: Commit): string {
    const id = (this.commits.size + 1).toString(16).padStart(40, "0");
    this.commits.set(id, commit);
    return id;
  }

  tree(id: string | null | undefined): Tree {
    return this.commits.get(id ?? "")?.tree ?? new Map();
  }

  /** With the commit itself. */
  ancestors(id: string): Set<string> {
    const found = new Set(this.commits.has(id) ? [id] : []);
    for (const each of found) for (const parent of this.commits.get(each)?.parents ?? []) found.add(parent);
    return found;
  }

  mergeBase(id: string, other: string): string | null {
    const theirs = this.ancestors(other);
    const common = [...this.ancestors(id)].filter((each) => theirs.has(each));
    return common.sort().at(-1) ?? null;
  }

  /** Null if they conflict, unless `theirsWins`. */
  merge(ours: string, theirs: string, theirsWins = false): Tree | null {
    return mergeTrees(this.tree(this.mergeBase(ours, theirs)), this.tree(ours), this.tree(theirs), theirsWins);
  }
}
