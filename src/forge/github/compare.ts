import { PassingError } from "../../core/errors.ts";
import { changesBetween, mergeBase } from "../../git/changes.ts";
import type { Git } from "../../git/git.ts";
import { isObjectId } from "../../git/objects.ts";
import type { ChangedFile, Code } from "../forge.ts";
import { isSealed } from "../seal.ts";
import { createMemo } from "./memo.ts";
import { isRefusal, nullOn } from "./refusal.ts";
import type { Data } from "./routes.ts";
import type { Store } from "./store.ts";
import { diffTrees } from "./tree-diff.ts";

/** GitHub lists no more than this, and does not say whether there were more. */
const MAX_LISTED_FILES = 300;
const TOO_LARGE = /too long|too large|timed out/i;

type FileJson = NonNullable<Data<"repos", "compareCommitsWithBasehead">["files"]>[number];

interface Comparison {
  readonly base: string;
  readonly changes: ChangedFile[];
}

export function openComparisons({
  api,
  objects,
  trees,
  checkout,
}: Store): Pick<Code, "mergeBase" | "changes" | "areAllOurs"> {
  const comparisons = createMemo<Comparison | null>(200);
  const holderOf = (...commits: string[]): Git | null => (commits.every(objects.isCheckedOut) ? checkout : null);

  /** Null if they share no history, or one is not known. */
  async function compare(from: string, to: string): Promise<Comparison | null> {
    if (!isObjectId(from) || !isObjectId(to)) return null;
    return comparisons.get(`${from} ${to}`, async () => {
      // The files all come with the first page, however few commits it holds.
      const json = await api.read(`compare/${from}...${to}`, { per_page: 1 }).catch((error) => {
        if (isRefusal(error, 422, TOO_LARGE)) throw new PassingError(`GitHub cannot compare ${from} with ${to}.`);
        return nullOn([404, 422])(error);
      });
      return json && { base: json.merge_base_commit.sha, changes: json.files?.map(toChangedFile) ?? [] };
    });
  }

  async function changesByTrees(from: string, to: string, hints: readonly ChangedFile[]): Promise<ChangedFile[]> {
    if (!(await objects.findCommit(from))) return [];
    return diffTrees(await trees.under(from, ""), await trees.under(to, ""), hints);
  }

  return {
    async mergeBase(commit, other) {
      if (objects.isKnownChild(commit, other)) return other;
      if (objects.isKnownChild(other, commit)) return commit;
      const git = holderOf(commit, other);
      const local = git && mergeBase(git, commit, other);
      if (git && (local === commit || local === other || !isShallow(git))) return local;
      return (await compare(commit, other))?.base ?? null;
    },
    async areAllOurs(since, tip) {
      if (since === tip) return true;
      const json = await api.read(`compare/${since}...${tip}`).catch(nullOn([404, 422]));
      // Only the last 250 commits are listed.
      if (!json || json.commits.length < json.total_commits) return false;
      return json.commits.every(({ commit }) => isSealed(commit.message, commit.tree.sha));
    },
    async changes(from, to) {
      if (from === to) return [];
      const git = holderOf(from, to);
      if (git) return changesBetween(git, from, to);
      try {
        const listed = (await compare(from, to))?.changes ?? [];
        if (listed.length < MAX_LISTED_FILES) return listed;
        return changesByTrees(from, to, listed);
      } catch (error) {
        // GitHub gives up on a large comparison, but still lists trees.
        if (error instanceof PassingError) return changesByTrees(from, to, []);
        throw error;
      }
    },
  };
}

/** A shallow clone may lack the nearest common ancestor. */
function isShallow(git: Git): boolean {
  return git.run(["rev-parse", "--is-shallow-repository"]) === "true";
}

function toChangedFile({ filename: path, status, previous_filename: previousPath }: FileJson): ChangedFile {
  if (status === "renamed" && previousPath) return { path, status, previousPath };
  if (status === "added" || status === "copied") return { path, status: "added" };
  return { path, status: status === "removed" ? status : "modified" };
}
