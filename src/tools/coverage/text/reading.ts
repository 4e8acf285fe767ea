import { escapeCode, escapeText } from "../../../core/escape.ts";
import { count, formatNumber } from "../../../core/text.ts";
import { type Coverage, readButUnaudited } from "../coverage.ts";
import type { Reading } from "../transcripts/reading.ts";
import { figures, listOrNone } from "./layout.ts";

const MAX_ROWS = 25;

/** One sentence of plain text. */
export function readingSummary({ sessions, pages, searches }: Reading): string {
  const relevant = sessions.filter(({ aboutSite }) => aboutSite).length;
  if (sessions.length === 0) return "No transcripts were found: the path holds no Codex rollout or OpenCode export.";
  if (relevant === 0) return `Found ${count(sessions.length, "transcript")}, and none that used this site's folder.`;
  const searched = count(searches.total, "search", "searches");
  return `In ${count(relevant, "transcript")}, agents read ${count(pages.length, "page")} and made ${searched}.`;
}

export function readingSection(coverage: Coverage): string[] {
  const { reading } = coverage;
  if (!reading) return ["No transcripts were read. `--transcripts PATH` shows which pages coding agents use."];
  const { sessions, passedOver, searches } = reading;
  const logs = [
    ...passedOver.map(({ file, reason }) => `${escapeCode(file)} — passed over: ${reason}`),
    ...sessions.map(({ file, toolCalls, aboutSite, unreadableLines }) => {
      const damage = unreadableLines > 0 ? `, ${count(unreadableLines, "unreadable line")}` : "";
      return `${escapeCode(file)} — ${count(toolCalls, "tool call")}${aboutSite ? "" : ", none about this site"}${damage}`;
    }),
  ];
  return [
    readingSummary(reading),
    listOrNone([
      `Runtimes: ${reading.runtimes.join(", ") || "none"}`,
      `Total tool events analyzed: ${formatNumber(sessions.reduce((total, { toolCalls }) => total + toolCalls, 0))}`,
      `Unique files read (all): ${formatNumber(reading.filesRead)}`,
      `Pages read: ${formatNumber(reading.pages.length)}`,
      `Searches that named no topic or page: ${formatNumber(searches.unmatched)} of ${formatNumber(searches.total)}`,
    ]),
    ...(reading.pages.length > 0 ? [pageTable(reading, coverage)] : []),
    ...(searches.matches.length > 0 ? [searchTable(reading)] : []),
    `### Session Logs Inspected\n\n${listOrNone(logs)}`,
  ];
}

function pageTable({ pages }: Reading, coverage: Coverage): string {
  const unaudited = new Set(readButUnaudited(coverage).map(({ path }) => path));
  const rows = pages
    .toSorted((a, b) => Number(unaudited.has(b.path)) - Number(unaudited.has(a.path)))
    .slice(0, MAX_ROWS)
    .map(({ path, reads, sessions }) => [escapeCode(path), reads, sessions, unaudited.has(path) ? "✗ never" : "✓ yes"]);
  return figures(["Page read", "Reads", "Sessions", "Audited"], rows);
}

function searchTable({ searches }: Reading): string {
  const rows = searches.matches
    .slice(0, MAX_ROWS)
    .map(({ kind, name, searches }) => [kind === "page" ? escapeCode(name) : escapeText(name), kind, searches]);
  return figures(["Searched for", "Kind", "Searches"], rows);
}
