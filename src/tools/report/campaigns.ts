import { next, type Step } from "../../campaign/next.ts";
import { type Row, wasJudged } from "../../campaign/snapshot/row.ts";
import type { Standing } from "../../campaign/state.ts";
import { describeStep } from "../../campaign/text/summary.ts";
import { campaignRecord, type KnownCampaign } from "../coverage/campaign-records.ts";
import type { Gathered } from "../coverage/gathered.ts";
import type { Outcome, ReportCampaign } from "./data.ts";

export const OUTCOME_OF: Readonly<Record<Standing | "cancelled", Outcome>> = {
  fixed: "fixed",
  resolved: "closed",
  deleted: "closed",
  declined: "declined",
  cancelled: "cancelled",
  "in-review": "review",
  merged: "open",
  ready: "open",
  reported: "open",
  refused: "stuck",
  "needs-human": "stuck",
};

/** Oldest first, with those that are only proposed last. */
export function reportCampaigns({ campaigns, proposed, observed }: Gathered): ReportCampaign[] {
  const steps = observed ? next(observed.state) : [];
  return [
    ...campaigns.map((campaign) => reportCampaign(campaign, steps)),
    ...proposed.map((campaign): ReportCampaign => ({ ...reportCampaign(campaign, steps), state: "proposed" })),
  ];
}

function reportCampaign(campaign: KnownCampaign, steps: readonly Step[]): ReportCampaign {
  const { label, intent, created, done, rows: records } = campaignRecord(campaign);
  const standings = new Map(campaign.audits.map(({ number, standing }) => [number, standing]));
  const outcomeOf = (row: Row): Outcome => {
    const { result } = row;
    if (result.kind === "issue") return OUTCOME_OF[standings.get(result.number) ?? (done ? "resolved" : "reported")];
    return result.kind === "skipped" && !wasJudged(row) ? "cancelled" : result.kind;
  };
  const rows = campaign.rows.map((row, index) => ({
    outcome: outcomeOf(row),
    checked: records[index]?.checked ?? null,
    closed: records[index]?.settled ?? null,
  }));
  const isCancelled = rows.some(({ outcome }) => outcome === "cancelled");
  return {
    ...{ label, intent, created, rows },
    state: isCancelled ? "cancelled" : done ? "done" : "running",
    scope: campaign.fields.scope ?? "",
    next: done ? [] : steps.filter((step) => step.label === label).flatMap(describeStep),
  };
}
