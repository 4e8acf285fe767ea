import { fixBranchOf, NEEDS_HUMAN_LABEL, serialOfFixBranch } from "../../campaign/names.ts";
import { missingLabels, proposeChange, withdraw } from "../../campaign/propose.ts";
import { fixMessage, fixText, fixTitle } from "../../campaign/text/fix.ts";
import type { Marked } from "../../campaign/trust.ts";
import type { Pull } from "../../forge/forge.ts";
import type { Desk } from "../support/desk.ts";
import { type Turn, tellProposal } from "../support/run.ts";
import { codeOwnersOf } from "./code-owners.ts";
import type { Mended } from "./workshop.ts";

export interface Proposer {
  anew(fixes: readonly Mended[]): Promise<void>;
  /** In place, so that the review goes on where it was. With nothing left to fix, the PR is withdrawn. */
  again(pull: Marked<Pull>, fixes: readonly Mended[]): Promise<void>;
}

export function proposer(turn: Turn, desk: Desk): Proposer {
  const { context, campaign, tell } = turn;
  const { forge } = context;
  const { repository, label, working, audits } = campaign;
  const template = desk.template(working.prTemplate);
  let serial: number | undefined;

  async function propose(branch: string, fixes: readonly Mended[]): Promise<void> {
    const owners = repository.config.codeowners
      ? codeOwnersOf(
          desk.site.files,
          fixes.map(({ path }) => path),
        )
      : [];
    const proposal = await proposeChange(forge, repository, {
      branch,
      message: fixMessage(campaign, fixes),
      changes: fixes.map(({ path, text }) => ({ path, content: text })),
      marker: { kind: "fix", label, fixes: fixes.map(({ issue, path, closes }) => ({ issue, path, closes })) },
      title: fixTitle(campaign, fixes),
      text: fixText(campaign, fixes, template),
      labels: [label],
      draft: working.draft,
      reviewers: [...new Set([...working.reviewers, ...owners])],
    });
    tellProposal(tell, proposal);

    for (const { issue } of audits.filter(({ number }) => fixes.some((fix) => fix.issue === number))) {
      if (issue && missingLabels(issue, [NEEDS_HUMAN_LABEL]).length === 0)
        await forge.tracker.update(issue.number, { removeLabels: [NEEDS_HUMAN_LABEL] });
    }
  }

  return {
    async anew(fixes) {
      serial = await freeSerial(turn, (serial ?? lastSerial(turn)) + 1);
      await propose(fixBranchOf(label, serial), fixes);
    },
    async again(pull, fixes) {
      if (fixes.length > 0) return propose(pull.branch, fixes);
      await withdraw(forge.tracker, pull, "nothing in it is left to fix.");
      tell("closed", "nothing in it is left to fix", pull);
    },
  };
}

/** The highest number that a PR has had. Its branch may be long gone. */
function lastSerial({ campaign: { pulls, repository, label } }: Turn): number {
  const branches = [
    ...pulls.map(({ marker }) => marker.branch ?? ""),
    ...repository.openPulls.map(({ branch }) => branch),
  ];
  const serials = branches.map((branch) => serialOfFixBranch(branch, label) ?? 0);
  // The original's PRs do not name their branches, but there cannot have been fewer numbers than PRs.
  return serials.reduce(
    (most, serial) => Math.max(most, serial),
    pulls.filter(({ marker }) => marker.kind === "fix").length,
  );
}

/** A branch that a killed run left without a PR is used, unless a person has committed to it. */
async function freeSerial({ context, campaign: { repository, label } }: Turn, from: number): Promise<number> {
  for (let serial = from; ; serial++) {
    const tip = repository.branches.get(fixBranchOf(label, serial));
    if (!tip || (await context.forge.code.isOurs(tip))) return serial;
  }
}
