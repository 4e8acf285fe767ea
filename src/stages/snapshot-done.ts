import { amendLedger, describeUsage, isFree } from "../campaign/ledger.ts";
import { branchOf, findingsPathOf, retiredPathOf } from "../campaign/names.ts";
import { openPullOn, proposeChange, withdraw } from "../campaign/propose.ts";
import { currentText } from "../campaign/save-progress.ts";
import { isPending } from "../campaign/snapshot/row.ts";
import { type Campaign, isComplete, isOpen } from "../campaign/state.ts";
import { closingText, closingTitle } from "../campaign/text/summary.ts";
import { onDemand } from "../core/on-demand.ts";
import { count } from "../core/text.ts";
import type { Code, FileChange } from "../forge/forge.ts";
import type { StageContext, StageInput } from "./context.ts";
import type { StageReport } from "./report.ts";
import { type CampaignRun, recordProposal } from "./run/campaign-run.ts";
import { eachCampaign } from "./run/each-campaign.ts";

const cleanUp = onDemand(async () => (await import("./snapshot-done/clean-up.ts")).cleanUp);
const coverageNote = onDemand(async () => (await import("./snapshot-done/coverage-note.ts")).coverageNote);

/** Proposes to retire each campaign that has no pending page and no open issue. It needs no checkout and no model. */
export function snapshotDone(context: StageContext, input: StageInput = {}): Promise<StageReport> {
  const work = (run: CampaignRun): Promise<void> => (isComplete(run.campaign) ? retire(run) : keepRunning(run));
  return eachCampaign(context, "snapshot-done", input, work, cleanUp);
}

async function keepRunning({
  context,
  campaign: { repository, label, rows, audits },
  record,
}: CampaignRun): Promise<void> {
  const left = `${count(rows.filter(isPending).length, "page")} pending and ${count(audits.filter(isOpen).length, "issue")} open`;
  const closing = openPullOn(repository, branchOf("DONE", label));
  if (!closing) return record("idle", `it has ${left}`);
  await withdraw(context.forge.tracker, closing, `the campaign has ${left} again.`);
  record("closed", `the campaign has ${left} again`, closing);
}

async function retire({ context, state, campaign, record }: CampaignRun): Promise<void> {
  const { code, tracker } = context.forge;
  const { repository, label, refusedClosing, openFixes, pulls, ledger } = campaign;
  if (refusedClosing)
    return record("idle", "was closed by a person: reopen it, or comment /contenthawk retry on it", refusedClosing);
  if (pulls.some(({ marker, state }) => marker.kind === "done" && state === "merged")) {
    if ((await code.defaultBranch()).commit !== repository.base.commit)
      return record("idle", "it was retired a moment ago");
  }

  // The ledger's branch outlasts the merge, and tells a later run that there is cleaning up to do.
  if (context.forge.kind === "github" && ledger.tip === null) await amendLedger(code, label, ledger, () => ({}));
  const proposal = await proposeChange(context.forge, repository, {
    branch: branchOf("DONE", label),
    message: `Retire the campaign ${label}`,
    changes: await retirement(code, campaign),
    marker: { kind: "done", label },
    title: closingTitle(campaign),
    text: closingText(campaign, await coverageNote(context, state)),
    labels: [label],
  });
  recordProposal(record, proposal);

  const needless = openFixes.filter(({ condition }) => condition === "outdated").map(({ pull }) => pull);
  for (const pull of [openPullOn(repository, branchOf("judge", label)) ?? [], needless].flat()) {
    await withdraw(tracker, pull, `the campaign is complete, and #${proposal.pull.number} retires it.`);
    record("closed", "the closing PR supersedes it", pull);
  }
}

async function retirement(code: Code, campaign: Campaign): Promise<FileChange[]> {
  const { path, fields, ledger, working, repository } = campaign;
  const move = (from: string, content: string | Buffer): FileChange[] => [
    { path: from, content: null },
    { path: retiredPathOf(from), content },
  ];
  const snapshot = currentText(
    isFree(ledger.usage) ? campaign : { ...campaign, fields: { ...fields, usage: describeUsage(ledger.usage) } },
  );
  const findings =
    working.task.kind === "imported" ? await code.readFile(repository.base.commit, findingsPathOf(path)) : null;
  return [...move(path, snapshot), ...(findings ? move(findingsPathOf(path), findings) : [])];
}
