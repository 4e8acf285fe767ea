import { next, type Step } from "../../campaign/next.ts";
import type { Row } from "../../campaign/snapshot/row.ts";
import { type Audit, isOpen, type Standing } from "../../campaign/state.ts";
import { describeStep } from "../../campaign/text/summary.ts";
import type { Log } from "../../core/log.ts";
import { someOf } from "../../core/text.ts";
import { campaignRecord, hasUnseenIssues, type KnownCampaign } from "../coverage/campaign-records.ts";
import { evidenceOf, type Gathered } from "../coverage/gathered.ts";
import { coverPages, isAudited, type PageCoverage } from "../coverage/pages.ts";
import { auditablePages } from "../coverage/scopes.ts";
import type { Outcome, PageState, Reference, ReportCampaign, ReportData, ReportIssue } from "./data.ts";
import { type Change, diffsOf } from "./diffs.ts";
import { findingsOf } from "./findings.ts";

const OUTCOME_OF: Readonly<Record<Standing | "cancelled", Outcome>> = {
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

export async function assembleReport(name: string, gathered: Gathered, log: Log): Promise<ReportData> {
  const { site, campaigns, today } = evidenceOf(gathered, null);
  const { staleAfterDays } = site.config;
  const paths = (await auditablePages(site, today, log)).map(({ path }) => path);
  const steps = gathered.observed ? next(gathered.observed.state) : [];
  warnOfUnseenIssues(gathered.campaigns, log);
  return {
    site: name,
    today,
    staleAfterDays,
    campaigns: gathered.campaigns.map((campaign) => reportCampaign(campaign, steps)),
    pages: coverPages(paths, campaigns, { site, today, staleAfterDays }).map((page) => ({
      path: page.path,
      state: stateOf(page),
      lastAudited: page.lastAudited,
    })),
    issues: await reportIssues(gathered, log),
  };
}

function stateOf(page: PageCoverage): PageState {
  if (!isAudited(page)) return page.queuedIn.length > 0 ? "queued" : "never";
  if (page.changed !== null) return "changed";
  return page.stale ? "stale" : "fresh";
}

function warnOfUnseenIssues(campaigns: readonly KnownCampaign[], log: Log): void {
  const labels = campaigns.filter(hasUnseenIssues).map(({ label }) => label);
  if (labels.length === 0) return;
  log.warn(
    `The findings of ${someOf(labels)} are left out, as their issues are elsewhere. Pass --repo owner/name for issues on GitHub, or use the clone that holds local ones.`,
  );
}

function reportCampaign(campaign: KnownCampaign, steps: readonly Step[]): ReportCampaign {
  const { label, intent, created, done, rows } = campaignRecord(campaign);
  const standings = new Map(campaign.audits.map(({ number, standing }) => [number, standing]));
  const outcomeOf = ({ result }: Row): Outcome => {
    if (result.kind !== "issue") return result.kind;
    return OUTCOME_OF[standings.get(result.number) ?? (done ? "resolved" : "reported")];
  };
  return {
    ...{ label, intent, created, done },
    scope: campaign.fields.scope ?? "",
    next: steps.filter((step) => step.label === label).flatMap(describeStep),
    rows: campaign.rows.map((row, index) => ({
      outcome: outcomeOf(row),
      checked: rows[index]?.checked ?? null,
      closed: rows[index]?.settled ?? null,
    })),
  };
}

async function reportIssues({ campaigns, observed, git }: Gathered, log: Log): Promise<ReportIssue[]> {
  if (!observed) return [];
  const filed = campaigns.flatMap((campaign) => {
    const fixOf = fixFinder(campaign);
    return campaign.audits.map((audit) => ({ label: campaign.label, audit, fix: fixOf(audit) }));
  });
  const changes = filed
    .toSorted((a, b) => Number(isOpen(b.audit)) - Number(isOpen(a.audit)) || b.audit.number - a.audit.number)
    .flatMap(({ fix }) => fix?.change ?? []);
  const diffs = await diffsOf(changes, { forge: observed.forge, base: observed.state.base.commit, git, log });
  return filed.flatMap(({ label, audit: { number, path, standing, issue }, fix }) => {
    if (!issue) return [];
    const hunks = (fix?.change && diffs.get(fix.change)) ?? [];
    const about = { number, url: issue.url, campaign: label, path, outcome: OUTCOME_OF[standing] };
    return [{ ...about, ...findingsOf(issue), fix: fix && { ...fix.pull, hunks } }];
  });
}

/** An issue's latest open or merged fix. The original's PRs name no commit, so they have no change to show. */
function fixFinder({ pulls }: KnownCampaign): (audit: Audit) => { pull: Reference; change: Change | null } | null {
  const live = pulls.filter(({ state }) => state !== "closed");
  const latest = new Map(live.flatMap((pull) => (pull.marker.fixes ?? []).map((fix) => [fix.issue, { pull, fix }])));
  return ({ number, issue }) => {
    const found = latest.get(number);
    if (!found) return null;
    const { pull, fix } = found;
    const commit = pull.marker.head;
    const change = commit
      ? { pull: pull.number, commit, path: fix.path, judgedAt: issue?.marker.commit ?? null }
      : null;
    return { pull: { number: pull.number, url: pull.url }, change };
  };
}
