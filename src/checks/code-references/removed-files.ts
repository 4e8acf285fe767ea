import { posix } from "node:path";
import { type Codebase, ignoredAmong } from "../../code/codebase.ts";
import { isOthersCode } from "../../code/file-kinds.ts";
import { type Deletion, deletionsIn } from "../../code/history.ts";
import { keyOf } from "../../code/mentions.ts";
import { groupBy } from "../../core/collections.ts";
import { changesBetween } from "../../git/changes.ts";
import type { Git } from "../../git/git.ts";
import type { Removal } from "./removal.ts";

/** Files that most projects have, so that a page may well mean the reader's own. */
const COMMON_FILE =
  /^(?:\w+\/)?(?:index|main|app|lib|mod|server|config|settings|utils?|types|styles?|setup|__init__)\.[\w.]+$|^\.(?:github\/workflows|vscode|cargo|circleci)\//i;

/** Paths are from the top of the repository, and a folder's ends in a slash. The result is by `keyOf` each. */
export async function findRemovedFiles(
  codebase: Codebase,
  paths: readonly string[],
  signal: AbortSignal,
): Promise<Map<string, Removal>> {
  const byName = groupBy(new Set(codebase.paths.flatMap(withFolders)), (path) => posix.basename(path));
  const namesakes = (path: string): string[] => byName.get(posix.basename(path)) ?? [];
  const missing = paths.filter((path) => !namesakes(path).includes(path) && !isOthersCode(path));
  if (missing.length === 0) return new Map();
  const deletions = await readDeletions(codebase, signal);
  const gone = missing.filter((path) => deletions.has(path));
  const ignored = ignoredAmong(codebase.git, gone);
  const movedTo = moveFinder(codebase.git, deletions);

  function pathNow(path: string): string | undefined {
    const visited = new Set<string>();
    for (let at: string | undefined = path; at && !visited.has(at); at = movedTo(at)) {
      if (namesakes(at).includes(at)) return at;
      visited.add(at);
    }
    return undefined;
  }

  function doubtAbout(path: string): string | undefined {
    if (ignored.has(path)) return "git ignores it, so a build may make it";
    if (namesakes(path).some((other) => other.endsWith(`/${path}`))) return "it may be relative to another folder";
    return COMMON_FILE.test(path) ? "it may be the reader's own" : undefined;
  }

  return new Map(
    gone.map((text) => {
      const { commit = null, path } = deletions.get(text) ?? {};
      const change = movedTo(text) ? `rename from ${path}\nrename to ${movedTo(text)}` : `deleted ${path}`;
      return [keyOf({ kind: "path", text }), { commit, change, renamedTo: pathNow(text), doubt: doubtAbout(text) }];
    }),
  );
}

/** The latest deletion of each file, and for each folder the latest of a file in it. */
async function readDeletions(codebase: Codebase, signal: AbortSignal): Promise<Map<string, Deletion>> {
  const deletions = new Map<string, Deletion>();
  for (const deletion of await deletionsIn(codebase, signal)) {
    for (const place of withFolders(deletion.path)) if (!deletions.has(place)) deletions.set(place, deletion);
  }
  return deletions;
}

/** To see a rename, git must read files, so it is asked only about the commits that matter. */
function moveFinder(git: Git, deletions: ReadonlyMap<string, Deletion>): (path: string) => string | undefined {
  const changes = new Map<string, ReturnType<typeof changesBetween>>();
  return (path) => {
    const id = deletions.get(path)?.commit?.id;
    if (!id) return undefined;
    if (!changes.has(id)) changes.set(id, changesBetween(git, `${id}^`, id));
    return changes.get(id)?.find(({ previousPath }) => previousPath === path)?.path;
  };
}

/** `a/b/c` gives `a/`, `a/b/` and itself. */
function withFolders(path: string): string[] {
  return [...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)), path];
}
