import { isStale, latestDay, type Period, type Status, statusOf } from "../../campaign/coverage/tally.ts";
import { groupBy, unique } from "../../core/collections.ts";
import type { Day } from "../../core/text.ts";
import type { Site } from "../../site/site.ts";
import type { CampaignRecord } from "./records.ts";

export interface PageCoverage {
  readonly path: string;
  /** The labels of the campaigns that audited it, the latest last. None if it was never audited. */
  readonly auditedBy: readonly string[];
  /** What those campaigns looked for. An audit says nothing of any other fault. */
  readonly auditedFor: readonly string[];
  /** The labels of the running campaigns in which it is pending. */
  readonly queuedIn: readonly string[];
  readonly lastAudited: Day | null;
  readonly stale: boolean;
  /** The day of its last commit, if that came after its last audit. */
  readonly changed: Day | null;
}

/** The coverage of any set of pages: a folder, a topic, an index. */
export interface Tally {
  readonly pages: number;
  readonly audited: number;
  readonly stale: number;
  readonly changed: number;
  readonly lastAudited: Day | null;
  readonly status: Status;
}

export function isAudited(page: PageCoverage): boolean {
  return page.auditedBy.length > 0;
}

export function tallyOf(pages: readonly PageCoverage[]): Tally {
  const audited = pages.filter(isAudited);
  return {
    pages: pages.length,
    audited: audited.length,
    stale: audited.filter(({ stale }) => stale).length,
    changed: audited.filter(({ changed }) => changed !== null).length,
    lastAudited: latestDay(audited.map(({ lastAudited }) => lastAudited)),
    status: statusOf(audited.length, pages.length),
  };
}

/** Where a page is now, after any renames. */
export function currentPath(site: Site, path: string): string {
  return site.has(path) ? path : (site.history?.renamedTo(path) ?? path);
}

/** Each page's audits, which follow it through renames. A row without a day is as old as its campaign. */
export function coverPages(
  paths: readonly string[],
  campaigns: readonly CampaignRecord[],
  { site, ...period }: Period & { site: Site },
): PageCoverage[] {
  const rows = campaigns.flatMap((campaign) =>
    campaign.rows.map((row) => ({ ...row, campaign, day: row.checked ?? campaign.created })),
  );
  const rowsOf = groupBy(rows, ({ path }) => currentPath(site, path));
  return paths.map((path) => {
    const own = rowsOf.get(path) ?? [];
    const audits = own
      .filter(({ state }) => state === "judged")
      .sort((a, b) => (a.day ?? "").localeCompare(b.day ?? ""));
    const queued = own.filter(({ state, campaign }) => state === "pending" && !campaign.done);
    const lastAudited = audits.at(-1)?.day ?? null;
    const lastSeen = latestDay([lastAudited, ...audits.map(({ settled }) => settled)]);
    const committed = lastSeen === null ? null : (site.history?.dates(path).lastUpdated ?? null);
    return {
      path,
      auditedBy: [...new Set(audits.map(({ campaign }) => campaign.label).reverse())].reverse(),
      auditedFor: unique(audits.map(({ campaign }) => campaign.intent)),
      queuedIn: [...new Set(queued.map(({ campaign }) => campaign.label))],
      lastAudited,
      stale: isStale(lastAudited, period),
      changed: committed !== null && committed > (lastSeen ?? "") ? committed : null,
    };
  });
}
