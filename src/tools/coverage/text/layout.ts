import { bullets, table } from "../../../campaign/text/markdown.ts";
import { formatNumber } from "../../../core/text.ts";

/** `--json` has whatever a list leaves out. */
const LIST_CHARACTERS = 5_000;

export function listOrNone(items: readonly string[]): string {
  return bullets(items, LIST_CHARACTERS) || "None.";
}

/** A table of any length, whose numbers are formatted. */
export function figures(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? formatNumber(cell) : cell)));
  return table(header, cells, Number.POSITIVE_INFINITY);
}
