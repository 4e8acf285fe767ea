import { auditedFor, type Coverage, type Covered, readButUnaudited } from "../coverage.ts";
import { isAudited } from "../pages.ts";
import type { Recommendation } from "../recommend.ts";

/** A group's pages are left out, since `pages` has each of them once. */
function figuresOf<Group extends Covered<{ paths: readonly string[] }>>(group: Group): object {
  const { members: _members, paths: _paths, ...figures } = group;
  return figures;
}

export function coverageJson(coverage: Coverage, recommendations: readonly Recommendation[]): Record<string, unknown> {
  const { today, staleAfterDays, history, total, folders, pages, stages, reading } = coverage;
  return {
    today,
    staleAfterDays,
    history,
    total,
    auditedFor: auditedFor(coverage),
    copies: Object.fromEntries(coverage.copies),
    folders,
    topics: coverage.topics.map(figuresOf),
    indexes: coverage.indexes.map(figuresOf),
    never: pages.filter((page) => !isAudited(page)).map(({ path }) => path),
    stale: pages.filter(({ stale }) => stale).map(({ path }) => path),
    changed: pages.filter(({ changed }) => changed !== null).map(({ path }) => path),
    stages,
    reports: coverage.reports.map(({ rows, ...report }) => ({ ...report, rows: rows.length })),
    transcripts: reading && { ...reading, unaudited: readButUnaudited(coverage).map(({ path }) => path) },
    recommendations,
    pages,
  };
}
