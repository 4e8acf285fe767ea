import { type HeldFiles, heldFiles } from "../campaign/held-files.ts";
import { roomForFixes } from "../campaign/next.ts";
import { isOpen } from "../campaign/state.ts";
import { groupBy } from "../core/collections.ts";
import { onDemand } from "../core/on-demand.ts";
import type { StageContext, StageInput } from "./context.ts";
import { bundlesOf } from "./fixer/bundle.ts";
import type { Job } from "./fixer/triage.ts";
import type { StageReport } from "./report.ts";
import type { CampaignRun } from "./run/campaign-run.ts";
import { eachCampaign } from "./run/each-campaign.ts";

const openPageFixer = onDemand(async () => (await import("./fixer/fix-pages.ts")).openPageFixer);
const proposer = onDemand(async () => (await import("./fixer/propose-fix.ts")).proposer);

/** What the campaigns of one run share. */
interface Shared {
  opened: number;
  held?: HeldFiles;
}

/** Closes issues that need no fix, makes outdated fixes again, and opens a PR for each bundle of the rest. */
export function fixer(context: StageContext, input: StageInput = {}): Promise<StageReport> {
  const shared: Shared = { opened: 0 };
  return eachCampaign(context, "fixer", input, (run) => fixCampaign(run, shared));
}

async function fixCampaign(run: CampaignRun, shared: Shared): Promise<void> {
  const { context, state, campaign } = run;
  const outdated = campaign.openFixes.filter(({ condition }) => condition === "outdated");
  const waiting = campaign.audits.filter((audit) => isOpen(audit) && audit.standing !== "in-review");
  if (outdated.length + waiting.length === 0) return run.record("idle", "no open issue is without a fix");

  if (waiting.some(({ standing }) => standing === "ready")) await context.forge.tracker.assertCanCreate("pulls");
  shared.held ??= heldFiles(state);
  const { held } = shared;
  const pages = await openPageFixer(run);
  const propose = await proposer(run, pages.auditContext, held);
  const isFree = ({ path }: Job): boolean => held.holderOf(path) === undefined;
  const limit = Math.min(state.config.prsPerRun, shared.opened + roomForFixes(campaign));
  const hasRoom = (): boolean => shared.opened < limit;

  try {
    for (const { pull, wanted } of outdated) {
      const fixes = await pages.fixPages(await pages.triage(wanted));
      if (fixes.length > 0 || !pages.hasFailures()) await propose.again(pull, fixes);
    }

    const unblocked = waiting.filter((audit) => audit.standing !== "ready" || held.blockerOf(audit) === undefined);
    for (const bundle of bundlesOf((await pages.triage(unblocked)).filter(isFree), campaign, pages.auditContext.site)) {
      if (!hasRoom()) break;
      const fixes = await pages.fixPages(bundle.filter(isFree));
      // Plain fixes can be merged unread only if no risky one is among them.
      for (const alike of groupBy(fixes, ({ risks }) => (risks.length > 0 ? "risky" : "plain")).values()) {
        if (hasRoom() && (await propose.anew(alike))) shared.opened++;
      }
    }
  } finally {
    await pages.close();
  }
  pages.assertWentWell();
}
