import { onDemand } from "../base/on-demand.ts";
import { heldPages } from "../campaign/next.ts";
import { type Audit, isOpen } from "../campaign/state.ts";
import type { Context, StageInput } from "./context.ts";
import { bundlesOf } from "./fixer/bundle.ts";
import { proposer } from "./fixer/propose-fix.ts";
import type { Report } from "./report.ts";
import { eachCampaign, type Turn } from "./support/run.ts";

const openWorkshop = onDemand(async () => (await import("./fixer/workshop.ts")).openWorkshop);

/** What the campaigns of one run share. */
interface Allowance {
  opened: number;
  /** Pages that this run has put in a PR. */
  readonly claimed: Set<string>;
}

/** Closes issues that need no fix, makes outdated fixes again, and opens a PR for each bundle of the rest. */
export function fixer(context: Context, input: StageInput = {}): Promise<Report> {
  const allowance: Allowance = { opened: 0, claimed: new Set() };
  return eachCampaign(context, "fixer", input, (turn) => fixCampaign(turn, allowance));
}

async function fixCampaign(turn: Turn, allowance: Allowance): Promise<void> {
  const { context, state, campaign } = turn;
  const outdated = campaign.openFixes.filter(({ condition }) => condition === "outdated");
  const waiting = campaign.audits.filter((audit) => isOpen(audit) && audit.standing !== "in-review");
  if (outdated.length + waiting.length === 0) return turn.tell("idle", "no open issue is without a fix");

  if (waiting.some(({ standing }) => standing === "ready")) await context.forge.tracker.assertCanCreate("pulls");
  const workshop = await openWorkshop(turn);
  const propose = proposer(turn, workshop.desk);
  const held = heldPages(state);
  const isFree = ({ path }: Pick<Audit, "path">): boolean => !held.has(path) && !allowance.claimed.has(path);

  try {
    for (const { pull, wanted } of outdated) {
      const mended = await workshop.mend(await workshop.triage(wanted));
      if (mended.length > 0 || !workshop.faltered()) await propose.again(pull, mended);
    }

    const jobs = await workshop.triage(waiting.filter((audit) => audit.standing !== "ready" || isFree(audit)));
    for (const bundle of bundlesOf(jobs.filter(isFree), campaign)) {
      if (allowance.opened >= state.config.prsPerRun) break;
      const mended = await workshop.mend(bundle);
      if (mended.length === 0) continue;
      // A write that fails may still have opened the PR.
      for (const { path } of mended) allowance.claimed.add(path);
      await propose.anew(mended);
      allowance.opened++;
    }
  } finally {
    await workshop.close();
  }
  workshop.assertWentWell();
}
