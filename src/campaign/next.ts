// The one place that says what is due and what a campaign waits for. It is pure: every host decides from it.

import { fingerprint } from "../core/json.ts";
import { count } from "../core/text.ts";
import { awaitingCleanUp, leftovers } from "./ended.ts";
import { type HeldFiles, heldFiles } from "./held-files.ts";
import { isBudgetSpent } from "./ledger.ts";
import { branchOf, type Stage } from "./names.ts";
import { missingLabels, openPullOn } from "./propose.ts";
import { currentText, hasUnmergedProgress, isSaved } from "./save-progress.ts";
import { isPending } from "./snapshot/row.ts";
import { type Audit, type Campaign, isComplete, isOpen, type State } from "./state.ts";
import { blockingProgressPull, type Wait, waitsOf } from "./waits.ts";

export type { Wait };

export interface Step {
  readonly label: string;
  /** Stages that have work to do now, in pipeline order. */
  readonly due: readonly Stage[];
  readonly waits: readonly Wait[];
}

export function next(state: State): Step[] {
  const running = state.campaigns.filter(({ done }) => !done);
  const held = heldFiles(state);
  const proposed = state.openPulls
    .filter(({ marker }) => marker.kind === "catalog" && !running.some(({ label }) => label === marker.label))
    .map(({ number, branch, marker }): Step => {
      const waits: Wait[] = [{ who: "a maintainer", action: "merge the catalog PR", numbers: [number] }];
      return { label: marker.label ?? branch, due: [], waits };
    });
  const ended = [...leftovers(state).map(({ marker }) => marker), ...awaitingCleanUp(state)];
  const retired = [...new Set(ended.map(({ label = "" }) => label))].map(
    (label): Step => ({ label, due: ["snapshot-done"], waits: [] }),
  );
  return [...running.map((campaign) => stepOf(campaign, held)), ...proposed, ...retired];
}

/** The stages that are due in any campaign. */
export function dueStages(steps: readonly Step[]): Exclude<Stage, "detective">[] {
  return (["judge", "pr-creator", "fixer", "snapshot-done"] as const).filter((stage) =>
    steps.some(({ due }) => due.includes(stage)),
  );
}

function stepOf(campaign: Campaign, held: HeldFiles): Step {
  const { label } = campaign;
  const onlyWait = (action: string): Step => ({
    label,
    due: [],
    waits: [{ who: "a maintainer", action, numbers: [] }],
  });
  if (campaign.foreign) return onlyWait(whereItRuns(campaign));
  if (campaign.ledger.paused) return onlyWait("resume it");

  const due: Record<Exclude<Stage, "detective">, boolean> = {
    judge: campaign.replan || (!judgeObstacle(campaign) && !isThrottled(campaign) && !isBudgetSpent(campaign)),
    "pr-creator": hasUnreportedProgress(campaign),
    fixer: hasWorkToFix(campaign, held),
    "snapshot-done": needsTidying(campaign) || isClosingDue(campaign),
  };
  return {
    label,
    due: (Object.keys(due) as (keyof typeof due)[]).filter((stage) => due[stage]),
    waits: waitsOf(campaign, held),
  };
}

export function whereItRuns({ fields }: Campaign): string {
  return fields.tracker?.toLowerCase() === "local"
    ? "run it in the clone that started it, which holds its issues"
    : "run it on GitHub, which holds its issues (pass --repo owner/name)";
}

/** How many issues the judge may file now. */
export function headroom({ audits, repository, working }: Campaign): number {
  return Math.min(
    repository.config.maxOpenIssues - audits.filter(isOpen).length,
    working.issuesPerRun ?? Number.POSITIVE_INFINITY,
  );
}

/** Why the judge would judge nothing, or null. */
export function judgeObstacle(campaign: Campaign): string | null {
  if (!campaign.rows.some(isPending)) return "no page is pending";
  const blocking = blockingProgressPull(campaign);
  if (blocking) return `the progress PR #${blocking.number} is open, and waitForJudgePr is on`;
  const open = campaign.audits.filter(isOpen).length;
  return headroom(campaign) > 0 ? null : `it has ${count(open, "open issue")}, which is the cap`;
}

/** A cap on issues per run would mean nothing if each run made the next one due. */
function isThrottled({ audits, working }: Campaign): boolean {
  return working.issuesPerRun !== null && audits.filter(isOpen).length >= working.issuesPerRun;
}

/** Whether a person closed the progress PR, and nothing has happened since. */
export function isProgressDeclined(campaign: Campaign): boolean {
  const last = campaign.pulls.findLast(({ marker }) => marker.kind === "progress");
  return (
    last?.state === "closed" && !last.marker.withdrawn && last.marker.digest === fingerprint(currentText(campaign))
  );
}

function hasUnreportedProgress(campaign: Campaign): boolean {
  const { repository, label } = campaign;
  if (isComplete(campaign) || openPullOn(repository, branchOf("DONE", label))) return false;
  const open = openPullOn(repository, branchOf("judge", label));
  if (!hasUnmergedProgress(campaign)) return open !== null;
  const isReported = open ? open.marker.digest === fingerprint(currentText(campaign)) : isProgressDeclined(campaign);
  return !isReported || !isSaved(campaign);
}

/** How many more fix PRs the campaign may have open. */
export function roomForFixes({ working, openFixes }: Campaign): number {
  return (working.maxOpenPrs ?? Number.POSITIVE_INFINITY) - openFixes.length;
}

function hasWorkToFix(campaign: Campaign, held: HeldFiles): boolean {
  const { audits, openFixes } = campaign;
  if (isBudgetSpent(campaign)) return audits.some(({ standing }) => standing === "merged");
  const hasRoom = roomForFixes(campaign) > 0;
  const isFixable = (audit: Audit): boolean =>
    audit.standing === "merged" || (audit.standing === "ready" && hasRoom && held.blockerOf(audit) === undefined);
  return audits.some(isFixable) || openFixes.some(({ condition }) => condition === "outdated");
}

function needsTidying({ strays, pulls, label }: Campaign): boolean {
  const unlabelled = pulls.some((pull) => pull.state === "open" && missingLabels(pull, [label]).length > 0);
  return unlabelled || strays.length > 0;
}

/** To open the closing PR, to make it again, to withdraw it, or to close what it supersedes. */
function isClosingDue(campaign: Campaign): boolean {
  const { repository, label, openClosing, refusedClosing } = campaign;
  if (!isComplete(campaign)) return openPullOn(repository, branchOf("DONE", label)) !== null;
  if (!openClosing) return refusedClosing === null;
  return openClosing.condition === "outdated" || openPullOn(repository, branchOf("judge", label)) !== null;
}
