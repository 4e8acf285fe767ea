import { addUsage } from "../../campaign/ledger.ts";
import type { Step } from "../../campaign/next.ts";
import type { Proposal } from "../../campaign/propose.ts";
import type { Campaign, State } from "../../campaign/state.ts";
import type { Item } from "../../forge/forge.ts";
import type { StageContext } from "../context.ts";
import type { Action, StageReport } from "../report.ts";

/** Collects a report as a stage goes, so that what was done is told even if the stage then fails. */
export interface ReportBuilder {
  readonly deeds: Action[];
  readonly findings: StageReport["findings"][number][];
  readonly failures: string[];
  stopped: string | null;
  report(next: readonly Step[]): StageReport;
}

/** One stage's turn at one campaign. */
export interface CampaignRun {
  readonly context: StageContext;
  readonly state: State;
  readonly campaign: Campaign;
  readonly builder: ReportBuilder;
  record(action: Action["action"], detail: string, item?: Item): void;
}

export function reportBuilder({ dryRun, models }: StageContext, stage: StageReport["stage"]): ReportBuilder {
  const before = models.usage();
  return {
    deeds: [],
    findings: [],
    failures: [],
    stopped: null,
    report(steps) {
      const { deeds, findings, failures, stopped } = this;
      return {
        stage,
        dryRun,
        deeds,
        findings,
        failures,
        stopped,
        usage: addUsage(models.usage(), before, -1),
        next: steps,
      };
    },
  };
}

export function actionOf(label: string, action: Action["action"], detail: string, item?: Item): Action {
  return { label, action, detail, ...(item && { item: { kind: item.kind, number: item.number, url: item.url } }) };
}

export function startRun(context: StageContext, state: State, campaign: Campaign, builder: ReportBuilder): CampaignRun {
  return {
    context,
    state,
    campaign,
    builder,
    record: (...action) => builder.deeds.push(actionOf(campaign.label, ...action)),
  };
}

export function recordProposal(record: CampaignRun["record"], { outcome, pull }: Proposal): void {
  if (outcome === "created") record("opened", pull.title, pull);
  else if (outcome === "updated") record("updated", pull.title, pull);
  else
    record(
      "idle",
      {
        unchanged: "is up to date",
        "edited-by-a-person": "holds a person's commit, and is left alone",
        declined: "was closed by a person",
        ended: "was merged or closed in the meantime",
      }[outcome],
      pull,
    );
}
