import { InputError } from "../core/errors.ts";
import type { Item } from "../forge/forge.ts";
import { branchOf } from "./names.ts";
import type { Observer } from "./observer.ts";
import { overlay } from "./snapshot/overlay.ts";
import { readSnapshot, snapshotText } from "./snapshot/read.ts";
import type { Contents, Snapshot } from "./snapshot/snapshot.ts";
import type { ProgressBranch, Repository } from "./state.ts";
import type { Marked } from "./trust.ts";

export const NO_PROGRESS: ProgressBranch = { tip: null, text: null, fork: null, current: false };

/** The default branch's snapshot with the progress branch laid over it. */
export async function readProgress(
  { forge: { code, tracker }, log }: Observer,
  { base, branches }: Repository,
  { path, label, snapshot }: { path: string; label: string; snapshot: Snapshot },
  pulls: readonly Marked<Item>[],
): Promise<{ contents: Contents; progress: ProgressBranch }> {
  const branch = branchOf("judge", label);
  const tip = branches.get(branch) ?? null;
  const spent = { contents: snapshot, progress: { ...NO_PROGRESS, tip } };
  if (!tip) return spent;

  // A squash leaves the branch standing and unrelated to its merge. Its rows must not undo later edits.
  if (pulls.some(({ marker, state }) => marker.kind === "progress" && state === "merged")) {
    if ((await tracker.pulls({ branch })).some(({ state, head }) => state === "merged" && head === tip)) return spent;
  }

  const textAt = async (commit: string | null): Promise<string | null> => {
    const bytes = commit && (await code.readFile(commit, path));
    return bytes ? snapshotText(bytes, path) : null;
  };
  const fork = await code.mergeBase(base.commit, tip);
  const [text, ancestorText] = [await textAt(tip), await textAt(fork)];
  const rowless = { contents: snapshot, progress: { ...NO_PROGRESS, tip, fork } };
  if (text === null || ancestorText === null) return rowless;

  try {
    const current = ancestorText === snapshot.lines.join("");
    const ancestor = current ? snapshot : readSnapshot(ancestorText, path);
    return { contents: overlay(snapshot, ancestor, readSnapshot(text, path)), progress: { tip, text, fork, current } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    log.warn(
      `The snapshot on ${branch} cannot be read, so progress is rebuilt from the default branch and the issues.`,
    );
    return rowless;
  }
}
