import { areaName } from "../../../campaign/coverage/areas.ts";
import { bar, boxed, dial } from "../../../campaign/coverage/gauge.ts";
import { isStale, latestDay, percentOf, STATUS_MARKS, THIN_PERCENT } from "../../../campaign/coverage/tally.ts";
import { escapeCode, escapeText } from "../../../core/escape.ts";
import { count, formatNumber } from "../../../core/text.ts";
import { auditedFor, type Coverage, type Covered } from "../coverage.ts";
import type { Recommendation } from "../recommend.ts";
import { advisories, recommendationList } from "./advice.ts";
import { gapSections } from "./gaps.ts";
import { figures, listOrNone } from "./layout.ts";
import { readingSection } from "./reading.ts";

export const REPORT_SIGNATURE = /^# Coverage Report — /m;

export function coverageReport(coverage: Coverage, recommendations: readonly Recommendation[]): string {
  const scope = `${count(coverage.total.pages, "page")}, up to ${coverage.today}`;
  return `${[
    // A report saved among the pages must not be audited as one.
    `---\nscope: ${scope}\ncontenthawk: false\n---`,
    `# Coverage Report — ${coverage.today}`,
    `\`\`\`text\n${gauge(coverage)}\n\`\`\``,
    section("Quantitative Summary", summary(coverage)),
    section(
      "Audited For",
      listOrNone(auditedFor(coverage).map(({ intent, pages }) => `${escapeText(intent)}: ${count(pages, "page")}`)),
    ),
    section("Session Log Analysis", ...readingSection(coverage)),
    section("File-Level Coverage", ...folderTables(coverage)),
    section("Stage Utilization", stageTable(coverage)),
    section("Topic Coverage", topicTable(coverage)),
    section("Gaps — Not Covered", ...gapSections(coverage)),
    section("Recommendations", recommendationList(recommendations)),
    section("Advisories", listOrNone(advisories(coverage, recommendations))),
    section("Evidence", evidenceTable(coverage)),
  ].join("\n\n")}\n`;
}

function section(heading: string, ...blocks: readonly string[]): string {
  return [`## ${heading}`, ...blocks].join("\n\n");
}

/** Of the site's own pages, without their copies. Concepts are the dictionary's: tags are too many to tell a reader anything. */
export function gauge({ originals: total, topics, areas, indexes }: Coverage): string {
  const concepts = topics.filter(({ kind }) => kind === "dictionary");
  const covered = concepts.filter(({ audited }) => audited > 0).length;
  const groups = [...areas, ...concepts, ...indexes];
  const gaps = groups.filter(({ status }) => status === "gap").length;
  const share = `${percentOf(total.audited, total.pages)}% (${formatNumber(total.audited)} of ${count(total.pages, "page")})`;
  return boxed("Coverage Gauge", [
    `Coverage  ${dial(total.audited, total.pages)}  ${share}`,
    `Concepts  ${bar(covered, concepts.length)}  ${concepts.length > 0 ? `${formatNumber(covered)}/${formatNumber(concepts.length)} covered` : "no dictionary"}`,
    `Gaps      ${bar(gaps, groups.length)}  ${formatNumber(gaps)} found`,
    `Stale     ${bar(total.stale, total.audited)}  ${formatNumber(total.stale)} past threshold`,
  ]);
}

function summary({ total, copies, areas, indexes, reports, staleAfterDays, history }: Coverage): string {
  const first = reports.flatMap(({ created }) => created ?? []).sort()[0];
  const last = latestDay(reports.map(({ lastActive }) => lastActive));
  const touched = (groups: readonly Covered<object>[]): string =>
    `${formatNumber(groups.filter(({ audited }) => audited > 0).length)} of ${formatNumber(groups.length)}`;
  const changed = {
    whole: formatNumber(total.changed),
    shallow: `at least ${formatNumber(total.changed)} (the clone is shallow)`,
    none: "not known without git",
  };
  return listOrNone([
    `Total campaigns: ${formatNumber(reports.length)} (${formatNumber(reports.filter(({ done }) => done).length)} done)`,
    `Active period: ${last ? `${first ?? last} — ${last}` : "none"}`,
    `Index pages with an audited entry: ${touched(indexes)}`,
    `Folders visited: ${touched(areas)}`,
    `Folders with thin coverage (under ${THIN_PERCENT}%): ${formatNumber(areas.filter(({ status }) => status === "thin").length)}`,
    `Total pages: ${formatNumber(total.pages)}`,
    `Released versions and translations among them: ${formatNumber(copies.size)}`,
    `Pages audited: ${formatNumber(total.audited)}`,
    `Pages last audited over ${count(staleAfterDays, "day")} ago: ${formatNumber(total.stale)}`,
    `Pages changed since their last audit: ${changed[history]}`,
  ]);
}

function folderTables({ areas, indexes }: Coverage): string[] {
  const headings = ["Pages", "Audited", "Stale", "Changed", "Coverage", "Status", "Campaigns", "Findings today"];
  const cells = ({
    pages,
    audited,
    stale,
    changed,
    status,
    auditedBy,
    findings,
  }: Covered<object>): (string | number)[] => [
    ...[pages, audited, stale, changed],
    `${percentOf(audited, pages)}%`,
    STATUS_MARKS[status],
    labels(auditedBy),
    findings,
  ];
  const folderRows = areas.map((area) => [escapeCode(areaName(area)), ...cells(area), area.copies]);
  const indexRows = indexes.map((index) => [escapeCode(index.path), ...cells(index)]);
  return [
    figures(["Folder", ...headings, "Copies"], folderRows),
    ...(indexes.length > 0 ? [figures(["Index page", ...headings], indexRows)] : []),
  ];
}

function stageTable({ stages }: Coverage): string {
  const rows = stages.map(({ stage, uses, lastUsed, idle }) =>
    uses === null
      ? [stage, "—", "—", "not known: its PRs are in another tracker"]
      : [stage, uses, lastUsed ?? "—", idle ? "idle" : "active"],
  );
  return figures(["Stage", "Uses", "Last Used", "Status"], rows);
}

function topicTable(coverage: Coverage): string {
  if (coverage.topics.length === 0) return "No page has a tag or a category, and the dictionary is empty.";
  const rows = coverage.topics.map(({ name, kind, aliases, pages, audited, auditedBy, lastAudited, status }) => [
    ...[escapeText(name), kind, escapeText(aliases.join(", ")) || "—"],
    ...[pages, audited, labels(auditedBy), lastAudited ?? "—"],
    STATUS_MARKS[status] + (isStale(lastAudited, coverage) ? ", stale" : ""),
  ]);
  return figures(["Concept", "From", "Aliases", "Pages", "Audited", "Campaigns", "Last Analyzed", "Status"], rows);
}

function evidenceTable({ reports }: Coverage): string {
  if (reports.length === 0) return "There is no snapshot, so no page has been audited.";
  const rows = reports.map(({ label, path, rows, lastActive }) => [
    ...[escapeCode(label), escapeCode(path), rows.length],
    ...[rows.filter(({ state }) => state === "judged").length, lastActive ?? "—"],
  ]);
  return figures(["Campaign", "Snapshot", "Rows", "Audited", "Last Active"], rows);
}

function labels(auditedBy: readonly string[]): string {
  return auditedBy.map(escapeCode).join(", ") || "—";
}
