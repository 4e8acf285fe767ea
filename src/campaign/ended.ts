// What is left of campaigns that have finished, or were stopped by deleting their snapshot.
import type { Pull } from "../forge/forge.ts";
import { branchOf, DONE_FOLDER, labelInPath } from "./names.ts";
import { openPullOn } from "./propose.ts";
import type { State } from "./state.ts";
import type { Marked } from "./trust.ts";

/** A campaign in DONE/. */
export interface Finished {
  readonly label: string;
  readonly path: string;
}

/** Progress and closing PRs that outlived their campaign. One that a person reopened after we closed it is theirs. */
export function leftovers(state: State): Marked<Pull>[] {
  return state.openPulls.filter(
    ({ marker: { kind, label, withdrawn } }) =>
      (kind === "progress" || kind === "done") && !withdrawn && hasEnded(state, label),
  );
}

/** The ledger's branch is the last to be deleted, so while it stands a finished campaign has not been cleaned up. */
export function awaitingCleanUp(state: State): Finished[] {
  return state.snapshotPaths.flatMap((path) => {
    const label = path.startsWith(DONE_FOLDER) ? labelInPath(path) : null;
    if (label === null || !state.branches.has(branchOf("ledger", label))) return [];
    return hasEnded(state, label) && !openPullOn(state, branchOf("TODO", label)) ? [{ label, path }] : [];
  });
}

function hasEnded({ runningLabels }: State, label = ""): boolean {
  return !runningLabels.has(label.toLowerCase());
}
