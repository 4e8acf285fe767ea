import type { Finished } from "../../campaign/ended.ts";
import { branchOf, DONE_FOLDER, findingsPathOf, serialOfFixBranch, TODO_FOLDER } from "../../campaign/names.ts";
import { observe } from "../../campaign/observe.ts";
import { type Proposal, proposeChange } from "../../campaign/propose.ts";
import { isDisposable } from "../../campaign/replace-branch.ts";
import { type Campaign, isOpen, type State } from "../../campaign/state.ts";
import { count, someOf } from "../../core/text.ts";
import type { FileChange } from "../../forge/forge.ts";
import type { StageContext } from "../context.ts";
import { actionOf, type CampaignRun, type ReportBuilder, recordProposal, startRun } from "../run/campaign-run.ts";
import { throwIfStopped } from "../run/each-campaign.ts";
import { tidy } from "../run/tidy.ts";

/** The last look at a finished campaign. If an issue was reopened as it retired, it is offered back instead. */
export async function cleanUp(context: StageContext, builder: ReportBuilder, { label, path }: Finished): Promise<void> {
  const state = await observe(context, { only: path, finished: true });
  if (!state.snapshotPaths.includes(path)) return;
  for (const campaign of state.campaigns) {
    const run = startRun(context, state, campaign, builder);
    await tidy(run);
    const proposal = campaign.audits.some(isOpen) ? await proposeReturn(run) : null;
    if (proposal && proposal.outcome !== "declined") return recordProposal(run.record, proposal);
  }
  for (const branch of await spentBranches(context, state, label)) {
    throwIfStopped(context);
    await context.forge.code.deleteBranch(branch);
    builder.deeds.push(actionOf(label, "recorded", `it is finished, so the branch ${branch} is deleted`));
  }
}

async function proposeReturn({ context, campaign }: CampaignRun): Promise<Proposal> {
  const { label, repository, audits } = campaign;
  const open = audits.filter(isOpen).map(({ number }) => `#${number}`);
  return proposeChange(context.forge, repository, {
    branch: branchOf("TODO", label),
    message: `Bring the campaign ${label} back`,
    changes: await movesBack(context, campaign),
    marker: { kind: "catalog", label },
    title: `[Content Catalog] Bring ${label} back`,
    text:
      `The campaign retired with ${count(open.length, "issue")} open: ${someOf(open, 30)}.\n\n` +
      "Merge this to move its snapshot back to `TODO/`, so that the work goes on. Close it to leave the rest to people.",
    labels: [label],
    unlessDeclined: true,
  });
}

async function movesBack({ forge }: StageContext, { path, repository }: Campaign): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const from of [path, findingsPathOf(path)]) {
    const content = await forge.code.readFile(repository.base.commit, from);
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
