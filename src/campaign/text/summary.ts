// What a campaign has come to, as its progress PR, its closing PR and the dashboard tell it.

import type { Finding } from "../../checks/finding.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { clip, count, formatNumber, progressBar, someOf } from "../../core/text.ts";
import { describeUsage, isFree } from "../ledger.ts";
import type { Step, Wait } from "../next.ts";
import { isUnsure, type Row } from "../snapshot/row.ts";
import type { Campaign } from "../state.ts";
import { describeIssues, tally } from "../tally.ts";
import { blocks, bullets, section, titled } from "./markdown.ts";
import { summariseFindings } from "./themes.ts";

export function describeStanding(campaign: Campaign): string[] {
  const { usage } = campaign.ledger;
  return [...describeProgress(campaign), ...(isFree(usage) ? [] : [`Cost so far: ${describeUsage(usage)}`])];
}

export function describeProgress(campaign: Campaign): string[] {
  const counts = tally(campaign);
  const { pages, finished, rows } = counts;
  const lines = [
    `${progressBar(finished, pages)} (${formatNumber(finished)} of ${count(pages, "page")} finished)`,
    `Pages: ${formatNumber(rows.pending)} pending, ${describeSkipped(campaign.rows)}, ${formatNumber(rows.issue)} with an issue`,
    describeIssues(counts) && `Issues: ${describeIssues(counts)}`,
  ];
  return lines.flatMap((line) => line || []);
}

/** The snapshot has one word for three outcomes: "12 clean, 1 unsure, 3 skipped". */
export function describeSkipped(rows: readonly Row[]): string {
  const skipped = rows.filter(({ result }) => result.kind === "skipped");
  const isClean = ({ result: { note }, checked }: Row): boolean =>
    note ? note.startsWith("clean") : /\d/.test(checked);
  const [clean, unsure] = [skipped.filter(isClean).length, skipped.filter(isUnsure).length];
  return Object.entries({ clean, unsure, skipped: skipped.length - clean - unsure })
    .filter(([outcome, amount]) => amount > 0 || outcome === "clean")
    .map(([outcome, amount]) => `${formatNumber(amount)} ${outcome}`)
    .join(", ");
}

export function standingLines(campaign: Campaign): string {
  return bullets(describeStanding(campaign), 2_000);
}

export function describeStep({ due, waits }: Step): string[] {
  return [...waits.map(describeWait), ...(due.length > 0 ? [`Due to run: ${due.join(", ")}`] : [])];
}

function describeWait({ who, action, numbers }: Wait): string {
  const items = someOf(
    numbers.map((number) => `#${number}`),
    30,
  );
  return `Waits for ${who} to ${action}${items && `: ${items}`}`;
}

function findingsOf({ audits }: Campaign): Pick<Finding, "path" | "problem" | "severity">[] {
  return audits.flatMap(({ path, issue }) =>
    (issue?.marker.findings ?? []).map(({ problem, severity }) => ({ path, problem, severity })),
  );
}

function findingsSection(campaign: Campaign): string {
  const findings = findingsOf(campaign);
  return section("What was found", findings.length > 0 ? summariseFindings(findings, 20_000) : "");
}

function unsureSection({ rows }: Campaign): string {
  const pages = rows
    .filter(isUnsure)
    .map(({ path, result }) => `${escapeCode(path)}: ${escapeText(clip(result.note, 300))}`);
  return section("Unsure, and worth a look", bullets(pages, 15_000));
}

export function intentLine({ fields }: Campaign): string {
  return `> ${escapeText(clip(fields.intent ?? "", 500))}`;
}

export function progressTitle({ label }: Campaign): string {
  return titled("[Content Judge] ", `Progress of ${label}`);
}

export function progressText(campaign: Campaign): string {
  const advice = campaign.repository.config.waitForJudgePr
    ? "The judge goes on once this is merged."
    : "Nothing waits for this PR: merge it when you like, or leave it for the closing PR to supersede.";
  return blocks(
    intentLine(campaign),
    standingLines(campaign),
    findingsSection(campaign),
    unsureSection(campaign),
    advice,
  );
}

export function closingTitle({ label }: Campaign): string {
  return titled("[Content Snapshot Done] ", label);
}

export function closingText(campaign: Campaign, coverage: string): string {
  return blocks(
    intentLine(campaign),
    "No page is pending and no issue is open. Merge this to move the snapshot, with its final rows, to `DONE/`.",
    standingLines(campaign),
    findingsSection(campaign),
    unsureSection(campaign),
    coverage.startsWith("#") ? coverage : section("Coverage", coverage),
  );
}
