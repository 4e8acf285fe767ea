import { structuredPatch } from "diff";
import type { Log } from "../../base/log.ts";
import { clip, count } from "../../base/text.ts";
import type { Code } from "../../forge/forge.ts";
import type { Git } from "../../git/git.ts";
import { isObjectId, readBlobs } from "../../git/objects.ts";
import type { Hunk } from "./data.ts";

/** One page in one fix PR. */
export interface Change {
  /** The fixer's commit. */
  readonly commit: string;
  readonly path: string;
  /** The commit at which the page was judged, if the issue says. */
  readonly judgedAt: string | null;
}

interface Sources {
  readonly code: Code;
  readonly git: Git | null;
  /** The default branch's tip. */
  readonly base: string;
  readonly log: Log;
}

type Versions = readonly [before: Buffer | null, after: Buffer | null];

/** Pages asked of the forge, at up to three requests each. */
const MOST_FETCHED = 50;
const LIMITS = { context: 1, lines: 200, lineLength: 2_000, edits: 2_000 };

/** Each change's hunks. Those that the checkout lacks are fetched in the order given, up to a limit. */
export async function diffsOf(changes: readonly Change[], sources: Sources): Promise<Map<Change, Hunk[]>> {
  const versions = sources.git ? versionsInCheckout(changes, sources.git) : new Map<Change, Versions>();
  const missing = changes.filter((change) => !versions.has(change));
  const forks = new Map<string, string | null>();
  for (const change of missing.slice(0, MOST_FETCHED)) {
    const { commit, path, judgedAt } = change;
    if (!forks.has(commit)) forks.set(commit, await sources.code.mergeBase(sources.base, commit));
    // A commit that was merged as it is has no fork left, so the page as it was judged stands in.
    const before = forks.get(commit) === commit ? judgedAt : forks.get(commit);
    if (!before) continue;
    versions.set(change, [await sources.code.readFile(before, path), await sources.code.readFile(commit, path)]);
  }
  if (missing.length > MOST_FETCHED) {
    sources.log.warn(
      `Left out the diffs of ${count(missing.length - MOST_FETCHED, "page")}, to spare requests. To have them all, first run: git fetch origin "+refs/pull/*/head:refs/remotes/pull/*"`,
    );
  }
  return new Map([...versions].map(([change, [before, after]]) => [change, hunksOf(before, after)]));
}

/** Two processes read them all: one for each file would take minutes on a large site. */
function versionsInCheckout(changes: readonly Change[], git: Git): Map<Change, Versions> {
  const asked = changes.filter(({ commit, path }) => isObjectId(commit) && !/[\r\n]/.test(path));
  const names = asked.flatMap(({ commit, path }) => [`${commit}^`, commit].map((at) => `${at}:${git.prefix}${path}\n`));
  const { stdout } = git.attempt(["cat-file", "--batch-check=%(objectname)"], { input: names.join("") });
  const ids = stdout.toString().split("\n");
  const blobs = readBlobs(git, ids);
  return new Map(
    asked.flatMap((change, index): [Change, Versions][] => {
      const [before, after] = ids.slice(index * 2, index * 2 + 2).map((id) => blobs.get(id));
      return before && after ? [[change, [before, after]]] : [];
    }),
  );
}

function hunksOf(before: Buffer | null, after: Buffer | null): Hunk[] {
  if (!before || !after) return [];
  const [from = "", to = ""] = [before, after].map((bytes) => bytes.toString().replace(/\r\n?/g, "\n"));
  const patch = structuredPatch("", "", from, to, "", "", { context: LIMITS.context, maxEditLength: LIMITS.edits });
  let room = LIMITS.lines;
  return (patch?.hunks ?? []).flatMap(({ oldStart, lines }) => {
    if (room < 0) return [];
    const shown = lines.filter((line) => !line.startsWith("\\")).map((line) => clip(line, LIMITS.lineLength));
    const kept = shown.length > room ? [...shown.slice(0, room), " … the rest is in the pull request"] : shown;
    room -= shown.length;
    return [{ start: oldStart, lines: kept }];
  });
}
