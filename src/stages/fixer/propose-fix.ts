import { fileKeys, type HeldFiles } from "../../campaign/held-files.ts";
import { type MarkedFix, markedBody, visibleText } from "../../campaign/marker.ts";
import { fixBranchOf, NEEDS_HUMAN_LABEL, serialOfFixBranch } from "../../campaign/names.ts";
import { pathsChanged } from "../../campaign/open-pulls.ts";
import { missingLabels, proposeChange, withdraw } from "../../campaign/propose.ts";
import { fixMessage, fixText, fixTitle } from "../../campaign/text/fix.ts";
import type { Marked } from "../../campaign/trust.ts";
import type { Pull } from "../../forge/forge.ts";
import { changeSet } from "../../site/change-set.ts";
import { asWrites, type NewFile, pathsOf } from "../../site/changes.ts";
import { codeOwnersOf } from "../../site/code-owners.ts";
import type { AuditContext } from "../audit/audit-context.ts";
import { type CampaignRun, recordProposal } from "../run/campaign-run.ts";
import type { ReadyFix } from "./fix-pages.ts";

/** A fix that changes a file which another PR holds is left out, and waits for that PR. */
export interface Proposer {
  /** Returns whether a PR was opened. */
  anew(fixes: readonly ReadyFix[]): Promise<boolean>;
  /** In place, so that the review goes on where it was. With nothing left to fix, the PR is withdrawn. */
  again(pull: Marked<Pull>, fixes: readonly ReadyFix[]): Promise<void>;
}

/** Holds the files of a PR whose number is not known yet. */
const UNNUMBERED = 0;

interface Bundle {
  readonly fixes: readonly ReadyFix[];
  readonly files: readonly NewFile[];
  /** Each fix that was left out, with the PR in its way, or with none if that is the bundle's own. */
  readonly waiting: ReadonlyMap<ReadyFix, number | undefined>;
}

export function proposer(run: CampaignRun, auditContext: AuditContext, held: HeldFiles): Proposer {
  const { context, campaign, record } = run;
  const { forge } = context;
  const { repository, label, working, audits } = campaign;
  const template = auditContext.template(working.prTemplate);
  let serial: number | undefined;

  function combine(candidates: readonly ReadyFix[], ownPull?: number): Bundle {
    const changes = changeSet(auditContext.site.files);
    const waiting = new Map<ReadyFix, number | undefined>();
    for (const fix of candidates) {
      const holder = pathsOf(fix.files)
        .map(held.holderOf)
        .find((pull) => pull !== undefined && pull !== ownPull);
      if (holder !== undefined || !changes.add(fix.files)) waiting.set(fix, holder);
    }
    return { fixes: candidates.filter((fix) => !waiting.has(fix)), files: changes.files(), waiting };
  }

  /** The issue's marker names the PR, so that the fixer is not due again until that is merged or closed. */
  async function postpone({ waiting }: Bundle, ownPull?: number): Promise<void> {
    for (const [{ job }, holder] of waiting) {
      const { issue, path } = job;
      const heldBy = holder ?? ownPull;
      if (!heldBy || issue.marker.heldBy === heldBy) continue;
      await forge.tracker.update(issue.number, {
        body: markedBody({ ...issue.marker, heldBy }, visibleText(issue.body)),
      });
      record("updated", `${path}: its fix changes a file that is in #${heldBy}, and waits for that`, issue);
    }
  }

  async function propose(branch: string, { fixes, files }: Bundle): Promise<number> {
    const paths = pathsOf(files);
    // A write that fails may still have opened the PR.
    held.hold([...paths, ...fixes.map(({ path }) => path)], UNNUMBERED);
    const owners = repository.config.codeowners ? codeOwnersOf(auditContext.site.files, paths) : [];
    const proposal = await proposeChange(forge, repository, {
      branch,
      message: fixMessage(campaign, fixes),
      changes: asWrites(files),
      marker: { kind: "fix", label, fixes: fixes.map((fix) => markedFix(fix, fixes.length)) },
      title: fixTitle(campaign, fixes),
      text: fixText(campaign, fixes, template),
      labels: [label],
      draft: working.draft,
      reviewers: [...new Set([...working.reviewers, ...owners])],
    });
    recordProposal(record, proposal);
    held.hold([...paths, ...fixes.map(({ path }) => path)], proposal.pull.number);

    for (const { issue } of audits.filter(({ number }) => fixes.some((fix) => fix.issue === number))) {
      if (issue && missingLabels(issue, [NEEDS_HUMAN_LABEL]).length === 0)
        await forge.tracker.update(issue.number, { removeLabels: [NEEDS_HUMAN_LABEL] });
    }
    return proposal.pull.number;
  }

  return {
    async anew(fixes) {
      const bundle = combine(fixes);
      if (bundle.fixes.length === 0) return postpone(bundle).then(() => false);
      serial = await freeSerial(run, (serial ?? lastSerial(run)) + 1, pathsOf(bundle.files));
      await postpone(bundle, await propose(fixBranchOf(label, serial), bundle));
      return true;
    },
    async again(pull, fixes) {
      const bundle = combine(fixes, pull.number);
      if (bundle.fixes.length > 0) return postpone(bundle, await propose(pull.branch, bundle));
      if (await withdraw(forge.tracker, pull, "nothing in it is left to fix."))
        record("closed", "nothing in it is left to fix", pull);
    },
  };
}

function markedFix({ issue, path, closes, files }: ReadyFix, fixCount: number): MarkedFix {
  const others = pathsOf(files).filter((other) => other !== path);
  return { issue, path, closes, ...(others.length > 0 && { touches: fileKeys(others, fixCount) }) };
}

/** The highest number that a PR has had. Its branch may be long gone. */
function lastSerial({ campaign: { pulls, repository, label } }: CampaignRun): number {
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

/**
 * A branch that a killed run left without a PR is used, unless a person has committed to it.
 * It may have a PR that is not listed yet, so it must also lose none of the files that it changes.
 */
async function freeSerial({ context, campaign }: CampaignRun, from: number, paths: readonly string[]): Promise<number> {
  const { code } = context.forge;
  const { base, branches } = campaign.repository;
  for (let serial = from; ; serial++) {
    const tip = branches.get(fixBranchOf(campaign.label, serial));
    if (!tip) return serial;
    const isUsable =
      (await code.isOurs(tip)) && (await pathsChanged(code, base.commit, tip)).every((path) => paths.includes(path));
    if (isUsable) return serial;
  }
}
