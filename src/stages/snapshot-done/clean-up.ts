import type { Finished } from "../../campaign/ended.ts";
import { branchOf, DONE_FOLDER, findingsPathOf, serialOfFixBranch, TODO_FOLDER } from "../../campaign/names.ts";
import { observe } from "../../campaign/observe.ts";
import { type Proposal, proposeChange } from "../../campaign/propose.ts";
import { isDisposable } from "../../campaign/replace-branch.ts";
import { isOpen, type State } from "../../campaign/state.ts";
import { ours } from "../../campaign/trust.ts";
import { count, someOf } from "../../core/text.ts";
import type { FileChange, Item } from "../../forge/forge.ts";
import type { StageContext } from "../context.ts";
import { actionOf, type ReportBuilder, recordProposal, startRun } from "../run/campaign-run.ts";
import { throwIfStopped } from "../run/each-campaign.ts";
import { tidy } from "../run/tidy.ts";

/** The last look at a finished campaign. If an issue was reopened as it retired, it is offered back instead. */
export async function cleanUp(context: StageContext, builder: ReportBuilder, finished: Finished): Promise<void> {
  const { label, path } = finished;
  const state = await observe(context, { only: path, finished: true });
  if (!state.snapshotPaths.includes(path)) return;
  const [campaign] = state.campaigns;
  if (campaign) await tidy(startRun(context, state, campaign, builder));
  const open = campaign?.audits.filter(isOpen) ?? (await openIssues(context, label));
  const proposal = open.length > 0 ? await proposeReturn(context, state, finished, open) : null;
  if (proposal && proposal.outcome !== "declined")
    return recordProposal((...deed) => builder.deeds.push(actionOf(label, ...deed)), proposal);
  for (const branch of await spentBranches(context, state, label)) {
    throwIfStopped(context);
    await context.forge.code.deleteBranch(branch);
    builder.deeds.push(actionOf(label, "recorded", `it is finished, so the branch ${branch} is deleted`));
  }
}

/** For a snapshot that cannot be read, and so names no issue. */
async function openIssues({ forge: { tracker } }: StageContext, label: string): Promise<Item[]> {
  const items = await ours(tracker, await tracker.items(label));
  return items.filter(({ state, marker }) => state === "open" && marker.kind === "audit");
}

async function proposeReturn(
  context: StageContext,
  state: State,
  { label, path }: Finished,
  issues: readonly Pick<Item, "number">[],
): Promise<Proposal> {
  const open = issues.map(({ number }) => `#${number}`);
  return proposeChange(context.forge, state, {
    branch: branchOf("TODO", label),
    message: `Bring the campaign ${label} back`,
    changes: await movesBack(context, state, path),
    marker: { kind: "catalog", label },
    title: `[Content Catalog] Bring ${label} back`,
    text:
      `The campaign retired with ${count(open.length, "issue")} open: ${someOf(open, 30)}.\n\n` +
      "Merge this to move its snapshot back to `TODO/`, so that the work goes on. Close it to leave the rest to people.",
    labels: [label],
    unlessDeclined: true,
  });
}

async function movesBack({ forge }: StageContext, { base }: State, path: string): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const from of [path, findingsPathOf(path)]) {
    const content = await forge.code.readFile(base.commit, from);
    if (content) changes.push({ path: from, content: null }, { path: from.replace(DONE_FOLDER, TODO_FOLDER), content });
  }
  return changes;
}

/** A branch stays if it has an open PR, or a person's commit that was not merged. The ledger's comes last. */
async function spentBranches({ forge }: StageContext, { base, branches }: State, label: string): Promise<string[]> {
  const inReview = new Set((await forge.tracker.pulls("open")).map(({ branch }) => branch));
  const bookkeeping = (["TODO", "judge", "DONE"] as const).map((purpose) => branchOf(purpose, label));
  const spent: string[] = [];
  for (const [name, tip] of branches) {
    const isOwn = bookkeeping.includes(name) || serialOfFixBranch(name, label) !== null;
    if (isOwn && !inReview.has(name) && (await isDisposable(forge, base.commit, name, tip))) spent.push(name);
  }
  return [...spent, branchOf("ledger", label)];
}
