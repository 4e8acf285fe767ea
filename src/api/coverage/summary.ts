import { areaName } from "../../campaign/coverage/areas.ts";
import { percentOf, STATUS_MARKS } from "../../campaign/coverage/tally.ts";
import { clip, count, formatNumber, oneLine, someOf } from "../../core/text.ts";
import { auditedFor, type Coverage, readButUnaudited } from "../../tools/coverage/coverage.ts";
import type { Recommendation } from "../../tools/coverage/recommend.ts";
import { readingSummary } from "../../tools/coverage/text/reading.ts";
import { gauge } from "../../tools/coverage/text/report.ts";

const MAX_FOLDERS = 12;
const MAX_INTENTS = 5;

/** One screen of plain text. The report has the rest. */
export function coverageSummary(coverage: Coverage, recommendations: readonly Recommendation[]): string {
  const next = recommendations.map(
    ({ subject, reason, command }, index) => `${index + 1}. ${oneLine(subject)}: ${reason}\n   ${command}`,
  );
  const blocks = [
    gauge(coverage),
    intentLines(coverage),
    folderLines(coverage),
    notes(coverage),
    next.length > 0 && "Audit next",
    ...next,
  ];
  return blocks.filter(Boolean).join("\n\n");
}

function intentLines(coverage: Coverage): string {
  const intents = auditedFor(coverage);
  if (intents.length === 0) return "No campaign has audited a page yet.";
  const lines = intents
    .slice(0, MAX_INTENTS)
    .map(({ intent, pages }) => `  ${clip(oneLine(intent), 90)}: ${count(pages, "page")}`);
  const rest = intents.length - lines.length;
  return ["Audited only for", ...lines, ...(rest > 0 ? [`  and ${count(rest, "more intent")}`] : [])].join("\n");
}

function folderLines({ areas, copies }: Coverage): string {
  const shown = areas
    .toSorted((a, b) => b.pages - b.audited - (a.pages - a.audited) || b.findings - a.findings)
    .slice(0, MAX_FOLDERS);
  const shares = shown.map(({ audited, pages }) => `${formatNumber(audited)} of ${formatNumber(pages)}`);
  const width = Math.max(...shares.map((share) => share.length));
  const lines = shown.map((area, index) => {
    const percent = `${percentOf(area.audited, area.pages)}%`.padStart(4);
    const facts = [
      area.findings > 0 && `${count(area.findings, "finding")} today`,
      area.copies > 0 && count(area.copies, "copy", "copies"),
    ];
    const name = areaName(area) + (facts.some(Boolean) ? ` (${facts.filter(Boolean).join(", ")})` : "");
    return [STATUS_MARKS[area.status].padEnd(9), percent, shares[index]?.padStart(width), name].join("  ");
  });
  const rest = areas.length - shown.length;
  if (rest > 0) lines.push(`and ${count(rest, "more folder")}`);
  if (copies.size > 0)
    lines.push(
      `Released versions and translations (${count(copies.size, "page")}) are copies, and count in no other figure here.`,
    );
  return lines.join("\n");
}

function notes(coverage: Coverage): string {
  const { originals, reports, reading } = coverage;
  // Before the first campaign, every topic, index and stage would be listed.
  const { topics = [], indexes = [], stages = [] } = reports.length > 0 ? coverage : {};
  const pages = originals.members;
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
