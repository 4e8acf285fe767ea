// The "Finding" and "Suggestions" sections of an issue. What many findings share is said once.
import type { Finding } from "../../checks/finding.ts";
import { type Group, groupBy, unique } from "../../core/collections.ts";
import { escapeBlock, escapeCode, escapeText } from "../../core/escape.ts";
import { clip, count, someOf } from "../../core/text.ts";
import { blocks, bullets, within } from "./markdown.ts";

type Permalink = (line: number) => string | null;

const LINES_NAMED = 10;

export function describeFindings(findings: readonly Finding[], permalink: Permalink): string {
  const groups = [...groupBy(findings, ({ severity, problem }) => `${severity} ${problem}`).values()];
  const firstWith = groupBy(findings, ({ evidence }) => evidence ?? []);
  const described = groups.map((group, index) => {
    const evidence = group.filter((finding) => firstWith.get(finding.evidence ?? "")?.[0] === finding);
    return blocks(
      headOf(group, groups.length > 1 ? `${index + 1}. ` : "", permalink),
      quotesOf(group),
      causesOf(group),
      evidence.length > 0 &&
        `Evidence:\n\n${escapeBlock(clip(evidence.map((each) => each.evidence).join("\n\n"), 4_000))}`,
      sourcesOf(group),
    );
  });
  return within(26_000, described, "\n\n");
}

function headOf(group: Group<Finding>, ordinal: string, permalink: Permalink): string {
  const [{ line, severity, problem }] = group;
  const linked = (text: string, to: number): string => (permalink(to) ? `[${text}](${permalink(to)})` : text);
  const lines = unique(group.map((finding) => String(finding.line)));
  const place =
    lines.length === 1
      ? linked(`Line ${line}`, line)
      : `Lines ${someOf(lines, LINES_NAMED, (each) => linked(each, Number(each)))}`;
  return `**${ordinal}${place}** (${severity}): ${escapeText(clip(problem, 1_000))}`;
}

function quotesOf(group: readonly Finding[]): string {
  const quoted = group.filter(({ quote }) => quote !== "");
  const isOneQuote = unique(quoted.map(({ quote }) => quote)).length === 1 && quoted.length <= LINES_NAMED;
  const quotes = unique(quoted.map(({ line, quote }) => `${isOneQuote ? "" : `Line ${line}: `}${clip(quote, 1_500)}`));
  return quotes.length === 0 ? "" : escapeBlock(within(8_000, quotes));
}

/** Only those that the problem does not name already. */
function causesOf(group: readonly Finding[]): string {
  const causes = unique(group.flatMap(({ cause, problem }) => (cause && !problem.includes(cause) ? cause : [])));
  return causes.length === 0 ? "" : `Cause: ${someOf(causes, 5, (cause) => escapeCode(clip(cause, 200)))}`;
}

function sourcesOf(group: readonly Finding[]): string {
  const sources = unique(group.flatMap((finding) => finding.sources));
  return sources.length === 0 ? "" : `Sources: ${someOf(sources, 5, sourceLink)}`;
}

/** By way of GitHub's redirector, a link to an issue leaves no trace in that issue. */
function sourceLink(source: string): string {
  if (!/^https?:\/\/[^\s<>`]{1,500}$/i.test(source)) return escapeCode(clip(source, 200));
  return `<${source.replace(/^https?:\/\/(?:www\.)?github\.com(?=\/[^/]+\/[^/]+\/(?:issues|pull|discussions)\/)/i, "https://redirect.github.com")}>`;
}

export function describeSuggestions(findings: readonly Finding[]): string {
  const items = [...groupBy(findings, ({ suggestion }) => suggestion || [])].map(([suggestion, group]) => {
    const lines = unique(group.map(({ line }) => line));
    const named = `${lines.length === 1 ? "Line" : "Lines"} ${lines.join(", ")}`;
    return `${lines.length > LINES_NAMED ? `On ${count(lines.length, "line")}` : named}: ${escapeText(clip(suggestion, 1_000))}`;
  });
  return bullets(items, 8_000) || "- Review the findings above.";
}
