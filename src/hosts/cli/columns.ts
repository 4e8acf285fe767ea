import { formatNumber } from "../../core/text.ts";

/** Lines whose cells are padded to line up. A column that ends in a number is set to the right. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === "number" ? formatNumber(cell) : cell)));
  const widths = (texts[0] ?? []).map((_, column) =>
    texts.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (text: string, column: number): string =>
    typeof rows.at(-1)?.[column] === "number" ? text.padStart(widths[column] ?? 0) : text.padEnd(widths[column] ?? 0);
  return texts.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Nothing at all if there are no lines. */
export function indented(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${heading}\n  ${lines.join("\n  ")}`;
}
