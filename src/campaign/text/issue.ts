import type { Finding, Verdict } from "../../checks/finding.ts";
import { escapeBlock, escapeCode, escapeText } from "../../core/escape.ts";
import { fingerprint } from "../../core/json.ts";
import { clip, formatNumber } from "../../core/text.ts";
import type { NewItem } from "../../forge/forge.ts";
import type { Page } from "../../site/page.ts";
import { type MarkedFinding, markedBody } from "../marker.ts";
import { NEEDS_HUMAN_LABEL } from "../names.ts";
import type { Campaign } from "../state.ts";
import { blocks, bullets, section, titled, within } from "./markdown.ts";
import { inTemplate, type Template } from "./template.ts";

const TITLE_PREFIX = "🦅 ContentHawk - Content Audit: ";
const MARKER_ROOM = 10_000;

export interface Audited {
  readonly campaign: Campaign;
  readonly page: Page;
  /** The page's path in the snapshot. */
  readonly listedAs: string;
  readonly runId: string;
  readonly template: Template | null;
  permalink(line: number): string | null;
}

export function auditIssue(audited: Audited, { summary, findings }: Verdict): NewItem {
  const described = findings.map((finding, index) =>
    describeFinding(finding, findings.length > 1 ? index + 1 : null, audited),
  );
  return issueAbout(audited, summary, findings, within(28_000, described, "\n\n"), suggestionsOf(findings));
}

/** For a page that got no verdict, run after run. */
export function unjudgedIssue(audited: Audited, attempts: number, reason: string): NewItem {
  const issue = issueAbout(
    audited,
    "Needs a person to look",
    [],
    `ContentHawk could not judge this page in ${attempts} runs. The last failure: ${escapeText(clip(reason, 1_000))}`,
    "- Check the page against the campaign's intent, then mend it or close this issue.",
  );
  return { ...issue, labels: [...issue.labels, NEEDS_HUMAN_LABEL] };
}

function issueAbout(
  audited: Audited,
  summary: string,
  findings: readonly Finding[],
  finding: string,
  suggestions: string,
): NewItem {
  const { campaign, page, listedAs, runId, template } = audited;
  const { label, fields, repository, working } = campaign;
  const sections = blocks(
    section("File", escapeCode(page.path)),
    section("Finding", finding),
    section("Suggestions", suggestions),
  );
  const footer = blocks(
    "---",
    `Campaign ${escapeCode(label)}: ${escapeText(clip(fields.intent ?? "", 500))}`,
    "If the page is right as it is, say why and close this as not planned.",
    `contenthawk-run-id: ${runId}`,
  );
  const marker = {
    kind: "audit",
    label,
    path: page.path,
    listedAs: listedAs === page.path ? undefined : listedAs,
    page: fingerprint(page.text),
    commit: repository.base.commit,
    findings: marked(findings),
  } as const;
  return {
    title: titled(TITLE_PREFIX, `${clip(summary, 80)} (${shortened(page.path)})`),
    body: markedBody(marker, blocks(inTemplate(template, sections), footer)),
    labels: [label, ...(template?.labels ?? [])],
    assignees: working.assignees,
  };
}

/** The end of a path says more than its start. */
function shortened(path: string): string {
  return path.length <= 80 ? path : `…${[...path].slice(-79).join("")}`;
}

function describeFinding(finding: Finding, ordinal: number | null, { permalink }: Audited): string {
  const { line, severity, problem, quote, sources } = finding;
  const link = permalink(line);
  const place = link ? `[Line ${line}](${link})` : `Line ${line}`;
  return blocks(
    `**${ordinal ? `${ordinal}. ` : ""}${place}** (${severity}): ${escapeText(clip(problem, 1_000))}`,
    quote && escapeBlock(clip(quote, 1_500)),
    sources.length > 0 && `Sources: ${sources.slice(0, 5).map(sourceLink).join(", ")}`,
  );
}

/** By way of GitHub's redirector, a link to an issue leaves no trace in that issue. */
function sourceLink(source: string): string {
  if (!/^https?:\/\/[^\s<>`]{1,500}$/i.test(source)) return escapeCode(clip(source, 200));
  return `<${source.replace(/^https?:\/\/(?:www\.)?github\.com(?=\/[^/]+\/[^/]+\/(?:issues|pull|discussions)\/)/i, "https://redirect.github.com")}>`;
}

/** A suggestion that many findings share is made once. */
function suggestionsOf(findings: readonly Finding[]): string {
  const lines = new Map<string, Set<number>>();
  for (const { suggestion, line } of findings) {
    if (suggestion) lines.set(suggestion, (lines.get(suggestion) ?? new Set<number>()).add(line));
  }
  const where = (numbers: readonly number[]): string => {
    if (numbers.length > 10) return `On ${formatNumber(numbers.length)} lines`;
    return `${numbers.length === 1 ? "Line" : "Lines"} ${numbers.join(", ")}`;
  };
  const items = [...lines].map(
    ([suggestion, numbers]) => `${where([...numbers])}: ${escapeText(clip(suggestion, 1_000))}`,
  );
  return bullets(items, 8_000) || "- Review the findings above.";
}

function marked(findings: readonly Finding[]): MarkedFinding[] {
  const kept: MarkedFinding[] = [];
  let room = MARKER_ROOM;
  for (const { line, quote, problem, severity } of findings) {
    const finding = { line, quote: clip(quote, 200), problem: clip(problem, 200), severity };
    room -= markedBody({ kind: "audit", findings: [finding] }, "").length;
    if (room < 0) break;
    kept.push(finding);
  }
  return kept;
}
