import { tableCell } from "../base/inert.ts";
import { figure } from "../base/text.ts";
import type { Status } from "./tally.ts";

export const STATUS_MARKS: Readonly<Record<Status, string>> = {
  gap: "✗ gap",
  thin: "⚠ thin",
  partial: "◐ partial",
  full: "✓ full",
};

/** Text cells must be inert already. */
export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : tableCell(cell))).join(" | ")} |`;
  const alignment = headings.map((_, column) => (typeof rows[0]?.[column] === "number" ? "--:" : "---"));
  return [headings, alignment, ...rows].map(line).join("\n");
}
