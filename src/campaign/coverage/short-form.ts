import { escapeCode } from "../../core/escape.ts";
import { clip, count, type Day, formatNumber } from "../../core/text.ts";
import { table } from "../text/markdown.ts";
import { areaName, areasOf } from "./areas.ts";
import { dial } from "./gauge.ts";
import { isStale, latestDay, type Period, percentOf, STATUS_MARKS, statusOf } from "./tally.ts";

const MAX_ROWS = 8;
/** Escaping can triple a name, and the whole must stay under 3,000 characters. */
const LONGEST_NAME = 80;

/** The site's coverage in a few lines, for a campaign's closing PR. It reads no page. */
export function shortCoverage(
  pages: readonly string[],
  audits: readonly { path: string; day: Day | null }[],
  options: Period,
): string {
  const lastAudit = new Map<string, Day | null>();
  for (const { path, day } of audits) lastAudit.set(path, latestDay([lastAudit.get(path) ?? null, day]));
  const audited = pages.filter((path) => lastAudit.has(path));
  const stale = audited.filter((path) => isStale(lastAudit.get(path) ?? null, options)).length;
  const share = `**${percentOf(audited.length, pages.length)}%** of the site has been audited`;
  const age = `${count(stale, "page was", "pages were")} last audited over ${count(options.staleAfterDays, "day")} ago.`;
  return [
    `\`${dial(audited.length, pages.length)}\` ${share}: ${formatNumber(audited.length)} of ${count(pages.length, "page")}.${stale > 0 ? ` ${age}` : ""}`,
    ...leastCovered(pages, new Set(audited)),
    "`contenthawk coverage` gives the evidence, and commands for the next campaigns.",
  ].join("\n\n");
}

function leastCovered(pages: readonly string[], audited: ReadonlySet<string>): string[] {
  const unfinished = areasOf(pages)
    .map((area) => ({ area, all: area.paths.length, done: area.paths.filter((path) => audited.has(path)).length }))
    .filter(({ all, done }) => done < all)
    .sort((a, b) => b.all - b.done - (a.all - a.done));
  if (unfinished.length === 0) return [];
  const rows = unfinished
    .slice(0, MAX_ROWS)
    .map(({ area, all, done }) => [
      escapeCode(clip(areaName(area), LONGEST_NAME)),
      formatNumber(all),
      formatNumber(done),
      STATUS_MARKS[statusOf(done, all)],
    ]);
  const others = unfinished.length - rows.length;
  return [
    table(["Most left to audit", "Pages", "Audited", "Status"], rows),
    ...(others > 0 ? [`${count(others, "more folder has", "more folders have")} pages that were never audited.`] : []),
  ];
}
