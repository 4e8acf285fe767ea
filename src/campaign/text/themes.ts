import type { Finding, Severity } from "../../checks/finding.ts";
import { byText, type Group, groupBy } from "../../core/collections.ts";
import { escapeCode, escapeText } from "../../core/escape.ts";
import { clip, count, formatNumber } from "../../core/text.ts";
import { gatherByWord, groupSimilar } from "../../house-rules/similar.ts";

type Reported = Pick<Finding, "path" | "problem" | "severity">;

interface Theme {
  readonly severity: Severity;
  /** Inert Markdown. */
  readonly name: string;
  readonly size: number;
  /** Those with the most findings first. */
  readonly pages: readonly string[];
}

const SEVERITIES: readonly Severity[] = ["blocker", "warning", "suggestion"];
const LABELS: Record<Severity, string> = { blocker: "Blocker", warning: "Warning", suggestion: "Suggestion" };
const MAX_THEMES = 8;
/** What a graver severity leaves to each milder one. */
const RESERVED_THEMES = 2;
/** Where themes are scarce, a wording earns one by this share of its severity's findings. */
const LEAST_SHARE = 0.04;
const EXAMPLE_PAGES = 3;
const PROBLEM_CHARACTERS = 160;

/** Any number of findings as a handful of themes, the gravest first. To fit, it sheds examples and then themes. */
export function summariseFindings(findings: readonly Reported[], maxCharacters: number): string {
  const headline = headlineOf(findings);
  const themes = themesOf(findings);
  const drafts = [
    ...[EXAMPLE_PAGES, 1].map((examples) => render(headline, themes, examples, findings.length)),
    ...themes.map((_, shed) => render(headline, themes.slice(0, themes.length - shed), 0, findings.length)),
    headline,
    `${count(findings.length, "finding")}.`,
  ];
  return drafts.find((draft) => draft.length <= maxCharacters) ?? "";
}

function headlineOf(findings: readonly Reported[]): string {
  if (findings.length === 0) return "No findings.";
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  const counts = SEVERITIES.filter((severity) => bySeverity.has(severity)).map((severity) =>
    count(bySeverity.get(severity)?.length ?? 0, severity),
  );
  const pages = new Set(findings.map(({ path }) => path)).size;
  return `**${count(findings.length, "finding")} on ${count(pages, "page")}:** ${counts.join(", ")}.`;
}

function themesOf(findings: readonly Reported[]): Theme[] {
  const tiers = SEVERITIES.map((severity) => findings.filter((finding) => finding.severity === severity))
    .filter((tier) => tier.length > 0)
    .map((tier) => groupSimilar(tier, problemOf));
  const themes: Theme[] = [];
  for (const [index, groups] of tiers.entries()) {
    const reserved = tiers.slice(index + 1).reduce((sum, { length }) => sum + Math.min(length, RESERVED_THEMES), 0);
    themes.push(...choose(groups, MAX_THEMES - themes.length - reserved));
  }
  return themes;
}

function choose(groups: readonly Group<Reported>[], room: number): Theme[] {
  if (groups.length <= room) return groups.map((group) => themeOf(group));
  const least = Math.max(2, groups.reduce((sum, { length }) => sum + length, 0) * LEAST_SHARE);
  const large = groups.filter(({ length }) => length >= least).slice(0, room);
  const small = groups.slice(large.length);
  const loose = gatherByWord(small, problemOf, room - large.length);
  const taken = new Set(loose.flatMap(({ members }) => members));
  return [
    ...large.map((group) => themeOf(group)),
    ...loose.map(({ word, members }) => themeOf(members, word)),
    ...small
      .filter(([first]) => !taken.has(first))
      .slice(0, room - large.length - loose.length)
      .map((group) => themeOf(group)),
  ].sort((one, other) => other.size - one.size);
}

function problemOf({ problem }: Reported): string {
  return problem;
}

function themeOf(findings: Group<Reported>, word?: string): Theme {
  const [{ problem, severity }] = findings;
  const example = escapeText(clip(problem.trim(), PROBLEM_CHARACTERS)) || "No problem is stated.";
  const varied = findings.some((finding) => finding.problem !== problem);
  const lead = word ? `about “${escapeText(word)}”, such as: ` : varied ? "such as: " : "";
  const pages = [...groupBy(findings, ({ path }) => path)]
    .sort(([path, some], [other, others]) => others.length - some.length || byText(path, other))
    .map(([path]) => path);
  return { severity, name: lead + example, size: findings.length, pages };
}

function render(headline: string, themes: readonly Theme[], examples: number, total: number): string {
  const lines = themes.map(({ severity, name, size, pages }) => {
    const line = `- **${LABELS[severity]}** (${formatNumber(size)} on ${count(pages.length, "page")}) ${name}`;
    const more = pages.length > examples ? ` and ${formatNumber(pages.length - examples)} more` : "";
    return examples > 0 ? `${line}\n  - ${pages.slice(0, examples).map(escapeCode).join(", ")}${more}` : line;
  });
  const others = themes.reduce((left, { size }) => left - size, total);
  if (others > 0) lines.push(`- And ${count(others, "other finding")}.`);
  return [headline, lines.join("\n")].filter(Boolean).join("\n\n");
}
