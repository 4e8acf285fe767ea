import { parsePatch, type StructuredPatchHunk, structuredPatch } from "diff";
import { groupBy } from "../../core/collections.ts";
import type { Log } from "../../core/log.ts";
import { clip, count } from "../../core/text.ts";
import type { Code, Forge } from "../../forge/forge.ts";
import type { LocalForge } from "../../forge/local/local-forge.ts";
import type { Git } from "../../git/git.ts";
import { isObjectId, readBlobs } from "../../git/objects.ts";
import type { Hunk } from "./data.ts";

/** One page in one fix PR. */
export interface Change {
  readonly pull: number;
  /** The PR's last commit. */
  readonly commit: string;
  /** Nobody has added to the fixer's one commit, so that commit's own diff is the PR's. */
  readonly isFixersOwn: boolean;
  readonly path: string;
  /** The commit at which the page was judged, if the issue says. */
  readonly judgedAt: string | null;
}

interface Sources {
  readonly forge: Forge | LocalForge;
  readonly git: Git | null;
  /** The default branch's tip. */
  readonly base: string;
  readonly log: Log;
}

type Diffs = [Change, Hunk[]][];

/** Pages asked of GitHub, at a few requests each. */
const MAX_FETCHED = 50;
const LIMITS = { context: 1, lines: 200, lineLength: 2_000, edits: 2_000 };

/** Each change's hunks. Those that the checkout lacks are asked of the forge, in the order given. */
export async function diffsOf(changes: readonly Change[], sources: Sources): Promise<Map<Change, Hunk[]>> {
  const { forge, git, base, log } = sources;
  const known = new Map(git ? fromCheckout(changes, git) : []);
  const missing = changes.filter((change) => !known.has(change));
  if ("diff" in forge) return new Map([...known, ...(await fromLocalPulls(missing, forge))]);
  if (missing.length > MAX_FETCHED) {
    log.warn(
      `Left out the diffs of ${count(missing.length - MAX_FETCHED, "page")}, to spare requests. To have them all, first run: git fetch origin "+refs/pull/*/head:refs/remotes/pull/*"`,
    );
  }
  return new Map([...known, ...(await fromCommits(missing.slice(0, MAX_FETCHED), forge.code, base))]);
}

/** Two processes read them all: one for each file would take minutes on a large site. */
function fromCheckout(changes: readonly Change[], git: Git): Diffs {
  const asked = changes.filter(
    ({ commit, isFixersOwn, path }) => isFixersOwn && isObjectId(commit) && !/[\r\n]/.test(path),
  );
  const names = asked.flatMap(({ commit, path }) => [`${commit}^`, commit].map((at) => `${at}:${git.prefix}${path}\n`));
  const { stdout } = git.attempt(["cat-file", "--batch-check=%(objectname)"], { input: names.join("") });
  const ids = stdout.toString().split("\n");
  const blobs = readBlobs(git, ids);
  return asked.flatMap((change, index) => {
    const [before, after] = ids.slice(index * 2, index * 2 + 2).map((id) => blobs.get(id));
    return compared(change, before, after);
  });
}

/** Git discards the commit of a squashed fix after some weeks. The local tracker remembers the squash. */
async function fromLocalPulls(changes: readonly Change[], forge: LocalForge): Promise<Diffs> {
  const diffs: Diffs = [];
  for (const [pull, own] of groupBy(changes, (change) => [String(change.pull)])) {
    const files = parsePatch(await forge.diff(Number(pull)));
    for (const change of own) {
      const file = files.find(
        (each) => each.newFileName === `b/${change.path}` || each.oldFileName === `a/${change.path}`,
      );
      diffs.push([change, shown(file?.hunks)]);
    }
  }
  return diffs;
}

async function fromCommits(changes: readonly Change[], code: Code, base: string): Promise<Diffs> {
  const diffs: Diffs = [];
  for (const [commit, own] of groupBy(changes, (change) => [change.commit])) {
    const fork = await code.mergeBase(base, commit);
    for (const change of own) {
      // A commit that was merged as it is has no fork left, so the page as it was judged stands in.
      const start = fork === commit ? change.judgedAt : fork;
      if (start === null) continue;
      diffs.push(
        ...compared(change, await code.readFile(start, change.path), await code.readFile(commit, change.path)),
      );
    }
  }
  return diffs;
}

function compared(change: Change, before?: Buffer | null, after?: Buffer | null): Diffs {
  if (!before || !after) return [];
  const options = { context: LIMITS.context, maxEditLength: LIMITS.edits };
  return [[change, shown(structuredPatch("", "", before.toString(), after.toString(), "", "", options)?.hunks)]];
}

function shown(hunks: readonly StructuredPatchHunk[] = []): Hunk[] {
  let room = LIMITS.lines;
  return hunks.flatMap(({ oldStart, lines }) => {
    if (room < 0) return [];
    const all = lines
      .filter((line) => line[0] !== "\\")
      .map((line) => clip(line.replace(/\r$/, ""), LIMITS.lineLength));
    const kept = all.length > room ? [...all.slice(0, room), " … the rest is in the pull request"] : all;
    room -= all.length;
    return [{ start: oldStart, lines: kept }];
  });
}
