import { areaName } from "../../campaign/coverage/areas.ts";
import { STATUS_MARKS } from "../../campaign/coverage/markdown.ts";
import { percentOf } from "../../campaign/coverage/tally.ts";
import { count, formatNumber, oneLine, someOf } from "../../core/text.ts";
import { type Coverage, readButUnaudited } from "../../tools/coverage/coverage.ts";
import type { Recommendation } from "../../tools/coverage/recommend.ts";
import { readingSummary } from "../../tools/coverage/text/reading.ts";
import { gauge } from "../../tools/coverage/text/report.ts";

const MAX_FOLDERS = 12;

/** One screen of plain text. The report has the rest. */
export function coverageSummary(coverage: Coverage, recommendations: readonly Recommendation[]): string {
  const next = recommendations.map(
    ({ subject, reason, command }, index) => `${index + 1}. ${oneLine(subject)}: ${reason}\n   ${command}`,
  );
  const blocks = [gauge(coverage), folderLines(coverage), notes(coverage), next.length > 0 && "Audit next", ...next];
  return blocks.filter(Boolean).join("\n\n");
}

function folderLines({ areas }: Coverage): string {
  const shown = areas.toSorted((a, b) => b.pages - b.audited - (a.pages - a.audited)).slice(0, MAX_FOLDERS);
  const shares = shown.map(({ audited, pages }) => `${formatNumber(audited)} of ${formatNumber(pages)}`);
  const width = Math.max(...shares.map((share) => share.length));
  const lines = shown.map((area, index) => {
    const percent = `${percentOf(area.audited, area.pages)}%`.padStart(4);
    return [STATUS_MARKS[area.status].padEnd(9), percent, shares[index]?.padStart(width), areaName(area)].join("  ");
  });
  const rest = areas.length - shown.length;
  return [...lines, ...(rest > 0 ? [`and ${count(rest, "more folder")}`] : [])].join("\n");
}

function notes(coverage: Coverage): string {
  const { pages, topics, indexes, stages, reports, reading } = coverage;
  const lists = {
    "Read, never audited": readButUnaudited(coverage).map(({ path, reads }) => `${path} (${formatNumber(reads)})`),
    "Searched for": reading?.searches.matches.map(({ name, searches }) => `${name} (${formatNumber(searches)})`) ?? [],
    "Topics never audited": topics.filter(({ status }) => status === "gap").map(({ name }) => name),
    "Indexes never audited": indexes.filter(({ status }) => status === "gap").map(({ path }) => path),
    Stale: pages.filter(({ stale }) => stale).map(({ path }) => path),
    "Changed since their audit": pages.filter(({ changed }) => changed !== null).map(({ path }) => path),
    "Idle stages": stages.filter(({ idle }) => idle).map(({ stage }) => stage),
    "Outdated reports": reports.filter(({ outdated }) => outdated).map(({ label }) => label),
  };
  const lines = Object.entries(lists)
    .filter(([, names]) => names.length > 0)
    .map(([heading, names]) => oneLine(`${heading}: ${someOf(names)}`));
  return [...(reading ? [readingSummary(reading)] : []), ...lines].join("\n");
}
