import type { Log } from "../../core/log.ts";
import { someOf } from "../../core/text.ts";
import { hasUnseenIssues, type KnownCampaign } from "../coverage/campaign-records.ts";
import { copiesIn } from "../coverage/copies.ts";
import { evidenceOf, type Gathered } from "../coverage/gathered.ts";
import { coverPages, isAudited, type PageCoverage } from "../coverage/pages.ts";
import { auditablePages } from "../coverage/scopes.ts";
import { totalsOf } from "../health/health.ts";
import { reportCampaigns } from "./campaigns.ts";
import type { PageState, ReportData } from "./data.ts";
import { reportIssues } from "./issues.ts";

export async function assembleReport(name: string, gathered: Gathered, log: Log): Promise<ReportData> {
  const { site, campaigns, health, today } = evidenceOf(gathered, null);
  const { staleAfterDays } = site.config;
  const paths = (await auditablePages(site, today, log)).map(({ path }) => path);
  const copies = await copiesIn(site, paths);
  warnOfUnseenIssues(gathered.campaigns, log);
  return {
    site: name,
    today,
    staleAfterDays,
    health: { ...health, ...totalsOf(health) },
    campaigns: reportCampaigns(gathered),
    broken: gathered.broken,
    pages: coverPages(paths, campaigns, { site, today, staleAfterDays }).map((page) => ({
      path: page.path,
      state: stateOf(page),
      lastAudited: page.lastAudited,
      auditedFor: page.auditedFor,
      isCopy: copies.has(page.path),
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
