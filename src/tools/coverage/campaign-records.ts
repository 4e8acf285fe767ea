// Campaigns, as the plain records that coverage is measured from.

import { latestDay } from "../../campaign/coverage/tally.ts";
import type { MarkerKind } from "../../campaign/marker.ts";
import { STAGES, type Stage } from "../../campaign/names.ts";
import { isPending, wasJudged } from "../../campaign/snapshot/row.ts";
import type { Campaign } from "../../campaign/state.ts";
import type { Day } from "../../core/text.ts";
import { readDay } from "../../site/dates.ts";
import type { CampaignRecord, StageRecord } from "./records.ts";

/** As much of a campaign as a snapshot alone can give. */
export type KnownCampaign = Pick<Campaign, "label" | "path" | "done" | "fields" | "rows" | "audits" | "pulls">;

export function campaignRecord({ label, path, done, fields, rows, audits }: KnownCampaign): CampaignRecord {
  const closed = new Map(audits.map(({ path, issue }) => [path, issue?.closedAt?.slice(0, 10)]));
  return {
    label,
    path,
    done,
    intent: fields.intent ?? "",
    created: dayIn(fields.created) ?? dayIn(/\d{4}-\d\d-\d\d/.exec(path)?.[0]),
    rows: rows.map((row) => ({
      path: row.path,
      state: isPending(row) ? "pending" : wasJudged(row) ? "judged" : "cancelled",
      checked: dayIn(row.checked),
      settled: closed.get(row.path) ?? null,
    })),
  };
}

/** Its issues and PRs are in a tracker that was not read. */
export function hasUnseenIssues({ audits, rows }: KnownCampaign): boolean {
  return audits.length === 0 && rows.some(({ result }) => result.kind === "issue");
}

/** No log of runs is kept, so a stage's uses are what it left: a snapshot, a day of verdicts, or a PR. */
export function stageRecords(campaigns: readonly KnownCampaign[]): StageRecord[] {
  const traces = campaigns.map(tracesOf);
  const isPartial = campaigns.some(hasUnseenIssues);
  return STAGES.map((stage) => {
    if (isPartial && (stage === "pr-creator" || stage === "fixer")) return { stage, uses: null, lastUsed: null };
    const days = traces.flatMap((trace) => trace[stage]);
    return { stage, uses: days.length, lastUsed: latestDay(days) };
  });
}

function tracesOf(campaign: KnownCampaign): Record<Stage, (Day | null)[]> {
  const { created, rows } = campaignRecord(campaign);
  const pulls = (kind: MarkerKind): Day[] =>
    campaign.pulls.filter(({ marker }) => marker.kind === kind).map(({ createdAt }) => createdAt.slice(0, 10));
  const judged = [...new Set(rows.filter(({ state }) => state === "judged").map(({ checked }) => checked ?? created))];
  const closings = pulls("done");
  return {
    detective: [created],
    judge: judged,
    "pr-creator": pulls("progress"),
    fixer: pulls("fix"),
    "snapshot-done": campaign.done && closings.length === 0 ? [latestDay(judged)] : closings,
  };
}

function dayIn(cell: string | undefined): Day | null {
  return readDay(cell, null);
}
