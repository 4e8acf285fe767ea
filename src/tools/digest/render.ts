import { escapeCode, escapeText, tableCell } from "../../core/escape.ts";
import { count } from "../../core/text.ts";
import type { Entry } from "./entries.ts";
import { renderFindings } from "./findings.ts";
import { type Strategy, tokensIn } from "./strategy.ts";

export interface Coverage {
  readonly file: string;
  /** The entries that it is a source of. */
  readonly items: number;
  readonly unreadable: string | null;
  readonly summary: string;
}

export interface Digest {
  readonly strategy: Strategy;
  readonly folder: string;
  readonly inputCharacters: number;
  readonly entries: readonly Entry[];
  readonly shown: ReadonlySet<Entry>;
  readonly coverage: readonly Coverage[];
}

/** The header states the output's size, of which it is itself a part. */
const HEADER_CHARACTERS = 120;

export function renderDigest(digest: Digest): string {
  const { strategy, coverage, inputCharacters } = digest;
  const sections =
    coverage.length === 0
      ? [`No worker output files found in ${escapeText(digest.folder)}`]
      : [
          ...(strategy === "Index" ? ["## Files", coverage.map(indexLine).join("\n")] : []),
          ...renderFindings(digest.entries, digest.shown),
          "## Coverage",
          ["| File | Represented | Key Items |", "|---|---|---|", ...coverage.map(coverageRow)].join("\n"),
          ...gaps(coverage),
        ];
  const body = sections.join("\n\n");
  const outputCharacters = body.length + HEADER_CHARACTERS;
  const reduction = Math.max(0, Math.round(100 - (100 * outputCharacters) / inputCharacters));
  const header = [
    `**Strategy**: ${strategy}`,
    `**Input**: ${count(coverage.length, "file")}, ~${thousands(inputCharacters)}k tokens`,
    `**Output**: ~${thousands(outputCharacters)}k tokens (${reduction}% reduction)`,
  ];
  return `# Consolidated Summary\n\n${header.join("\n")}\n\n${body}\n`;
}

function thousands(characters: number): string {
  return (tokensIn(characters) / 1000).toFixed(1);
}

function indexLine({ file, summary, unreadable }: Coverage): string {
  return `- ${escapeCode(file)}: ${unreadable ? "not read" : escapeText(summary)}`;
}

/** A plain name goes as it is, for whoever reads the table with a pattern. */
function nameOf(file: string): string {
  return /^[a-z\d]+(?:[-_][a-z\d]+)*\.md$/i.test(file) ? escapeText(file) : escapeCode(file);
}

function coverageRow({ file, items, unreadable }: Coverage): string {
  const represented = unreadable ? `No (unreadable: ${escapeText(unreadable)})` : items > 0 ? "Yes" : "No";
  return `| ${tableCell(nameOf(file))} | ${tableCell(represented)} | ${items} |`;
}

function gaps(coverage: readonly Coverage[]): string[] {
  const missing = coverage.filter(({ items }) => items === 0);
  if (missing.length === 0) return [];
  return [
    "## Coverage Gaps",
    `⚠️ COVERAGE GAP: nothing above comes from ${count(missing.length, "file")}.`,
    missing.map(({ file }) => `- ${nameOf(file)}: No findings extracted — review manually`).join("\n"),
  ];
}
