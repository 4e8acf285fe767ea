import { type Area, areasOf, foldersOf } from "../../campaign/coverage/areas.ts";
import { isStale, latestDay, type Period } from "../../campaign/coverage/tally.ts";
import { byText, groupBy } from "../../core/collections.ts";
import type { Log } from "../../core/log.ts";
import type { Day } from "../../core/text.ts";
import type { Site } from "../../site/site.ts";
import type { CheckHealth, Health } from "../health/health.ts";
import { copiesIn } from "./copies.ts";
import { coverPages, isAudited, type PageCoverage, type Tally, tallyOf } from "./pages.ts";
import type { CampaignRecord, StageRecord } from "./records.ts";
import { auditablePages } from "./scopes.ts";
import { type Index, indexesOf, type Topic, topicsOf } from "./topics.ts";
import { type Reading, readingOf, type Transcript, type Whereabouts } from "./transcripts/reading.ts";

export interface Evidence {
  readonly site: Site;
  readonly campaigns: readonly CampaignRecord[];
  readonly stages: readonly StageRecord[];
  /** Null if none were asked for. */
  readonly agents: { readonly transcripts: readonly Transcript[]; readonly whereabouts: Whereabouts } | null;
  readonly health: Health;
  readonly today: Day;
}

/** A set of pages, with its coverage and the campaigns that it comes from. */
export type Covered<Group> = Group &
  Tally & {
    readonly members: readonly PageCoverage[];
    readonly auditedBy: readonly string[];
    readonly findings: number;
  };

export interface Coverage extends Period {
  readonly total: Tally;
  readonly pages: readonly PageCoverage[];
  /** Every folder, with all the pages beneath it. */
  readonly folders: readonly (Tally & { readonly path: string })[];
  /** Released versions and translations, each with the page that it copies. Areas and topics leave them out. */
  readonly copies: ReadonlyMap<string, string>;
  /** The pages that are no copies. */
  readonly originals: Covered<{ readonly paths: readonly string[] }>;
  /** `copies` counts those of the area's pages. */
  readonly areas: readonly Covered<Area & { readonly copies: number }>[];
  readonly health: Health;
  readonly topics: readonly Covered<Topic>[];
  readonly indexes: readonly Covered<Index>[];
  readonly stages: readonly (StageRecord & { readonly idle: boolean })[];
  /** A campaign's snapshot is its report. */
  readonly reports: readonly (CampaignRecord & { readonly lastActive: Day | null; readonly outdated: boolean })[];
  readonly reading: Reading | null;
  /** Whether git could say which pages changed. */
  readonly history: "whole" | "shallow" | "none";
}

export async function measureCoverage(evidence: Evidence, log: Log): Promise<Coverage> {
  const { site, campaigns, agents, health, today } = evidence;
  const period = { today, staleAfterDays: site.config.staleAfterDays };
  const facts = await auditablePages(site, today, log);
  const paths = facts.map(({ path }) => path);
  const pages = coverPages(paths, campaigns, { site, ...period });
  const cover = coverer(pages, health);
  const copies = await copiesIn(site, paths);
  const copiesOf = groupBy(copies.values(), (original) => original);
  const originalFacts = facts.filter(({ path }) => !copies.has(path));
  const originals = originalFacts.map(({ path }) => path);
  const topics = topicsOf(site, originalFacts);
  return {
    ...period,
    total: tallyOf(pages),
    pages,
    folders: [...groupBy(pages, ({ path }) => [".", ...foldersOf(path)])]
      .filter(([folder]) => folder !== "." || paths.some((path) => !path.includes("/")))
      .map(([path, held]) => ({ path, ...tallyOf(held) }))
      .sort((a, b) => byText(a.path, b.path)),
    copies,
    originals: cover({ paths: originals }),
    areas: areasOf(originals).map((area) =>
      cover({ ...area, copies: area.paths.flatMap((path) => copiesOf.get(path) ?? []).length }),
    ),
    health,
    topics: topics.map(cover),
    indexes: indexesOf(site, originalFacts)
      .map(cover)
      .filter((index) => index.pages > 0),
    stages: evidence.stages.map((stage) => ({ ...stage, idle: stage.uses === 0 || isStale(stage.lastUsed, period) })),
    reports: campaigns.map((campaign) => {
      const lastActive = latestDay([campaign.created, ...campaign.rows.flatMap((row) => [row.checked, row.settled])]);
      return { ...campaign, lastActive, outdated: isStale(lastActive, period) };
    }),
    reading: agents && readingOf(agents.transcripts, { pages: facts, topics, whereabouts: agents.whereabouts }),
    history: site.history ? (site.history.shallow ? "shallow" : "whole") : "none",
  };
}

/** The pages that agents read and no campaign has audited, the most read first. */
export function readButUnaudited({ pages, reading }: Coverage): (PageCoverage & { reads: number })[] {
  const unaudited = new Map(pages.filter((page) => !isAudited(page)).map((page) => [page.path, page]));
  return (reading?.pages ?? []).flatMap(({ path, reads }) => {
    const page = unaudited.get(path);
    return page ? [{ ...page, reads }] : [];
  });
}

export function findingsOn(pages: readonly { readonly path: string }[], { byPage }: CheckHealth): number {
  return pages.reduce((sum, { path }) => sum + (byPage.get(path) ?? 0), 0);
}

/** What the site's own pages were audited for, and how many each time, the widest audit first. */
export function auditedFor({ originals }: Coverage): { intent: string; pages: number }[] {
  return [...groupBy(originals.members, (page) => page.auditedFor)]
    .map(([intent, pages]) => ({ intent, pages: pages.length }))
    .sort((a, b) => b.pages - a.pages);
}

function coverer(
  pages: readonly PageCoverage[],
  health: Health,
): <Group extends { paths: readonly string[] }>(group: Group) => Covered<Group> {
  const byPath = new Map(pages.map((page) => [page.path, page]));
  return (group) => {
    const members = group.paths.flatMap((path) => byPath.get(path) ?? []);
    const auditedBy = [...new Set(members.flatMap((page) => page.auditedBy))];
    const findings = health.checks.reduce((sum, check) => sum + findingsOn(members, check), 0);
    return { ...group, ...tallyOf(members), members, auditedBy, findings };
  };
}
