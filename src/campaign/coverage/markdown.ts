import { tableCell } from "../../core/escape.ts";
import { formatNumber } from "../../core/text.ts";
import type { Status } from "./tally.ts";

const LONGEST_LIST = 50;

export const STATUS_MARKS: Readonly<Record<Status, string>> = {
  gap: "✗ gap",
  thin: "⚠ thin",
  partial: "◐ partial",
  full: "✓ full",
};

/** Text cells must be inert already. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? formatNumber(cell) : tableCell(cell))).join(" | ")} |`;
  const alignment = headings.map((_, column) => (typeof rows[0]?.[column] === "number" ? "--:" : "---"));
  return [headings, alignment, ...rows].map(line).join("\n");
}

export function section(heading: string, ...blocks: readonly string[]): string {
  return [`## ${heading}`, ...blocks].join("\n\n");
}

/** A long list is cut, and says where the rest is. */
export function bullets(items: readonly string[]): string {
  const rest = items.length - LONGEST_LIST;
  const shown = [
    ...items.slice(0, LONGEST_LIST),
    ...(rest > 0 ? [`and ${formatNumber(rest)} more, in \`--json\``] : []),
  ];
  return shown.map((item) => `- ${item}`).join("\n") || "None.";
}
