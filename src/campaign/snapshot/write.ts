import { encodeCell, splitLine, tableLine } from "./cells.ts";
import { firstRevision } from "./revision.ts";
import { COLUMNS, cellsOf, type Row, sameRow } from "./row.ts";
import { type Contents, FIELDS, type Field, fitCells, type Layout, type Snapshot } from "./snapshot.ts";

const FIELD_ORDER = Object.keys(FIELDS) as Field[];
const CODE_FIELDS = new Set<Field>(["label", "check", "options", "include", "exclude"]);

export function newSnapshot({ fields: given, rows, plan }: Contents): string {
  const fields = { ...given, ...(given.label && { revision: firstRevision(given.label) }) };
  return [
    "# Content Campaign",
    "",
    "## Agent Configuration",
    "",
    "| Field | Value |",
    "|---|---|",
    ...FIELD_ORDER.flatMap((field) => (fields[field] === undefined ? [] : fieldLine(field, fields[field]))),
    "",
    "## Files to Review",
    "",
    tableLine(COLUMNS),
    "|---|---|---|---|---|---|",
    ...rows.map((row) => tableLine(cellsOf(row).map(encodeCell))),
    ...(plan === null ? [] : planSection(plan)),
    "",
  ].join("\n");
}

/**
 * The snapshot's text with new contents, and every other line byte for byte. `rows` line up with the snapshot's own
 * and any further ones are appended, so there is no way to remove a row.
 */
export function rewriteSnapshot(snapshot: Snapshot, { fields, rows, plan }: Contents): string {
  const { layout } = snapshot;
  const lines = [...snapshot.lines];
  const newline = /\r\n?|\n/.exec(lines[0] ?? "")?.[0] ?? "\n";
  const addAfter = (index: number, added: readonly string[]): void => {
    if (added.length === 0) return;
    const line = lines[index] ?? "";
    lines[index] = /[\r\n]$/.test(line) ? line + added.join(newline) + newline : [line, ...added].join(newline);
  };

  snapshot.rows.forEach((before, position) => {
    const [after, index = 0] = [rows[position] ?? before, layout.rows[position]];
    if (!sameRow(before, after)) lines[index] = rewriteRow(lines[index] ?? "", before, after, layout);
  });
  addAfter(
    layout.rows.at(-1) ?? 0,
    rows.slice(snapshot.rows.length).map((row) => newRow(row, layout)),
  );

  const newFields: string[] = [];
  for (const field of FIELD_ORDER) {
    const [value, index] = [fields[field], layout.fields[field]];
    if (value === undefined || value === snapshot.fields[field]) continue;
    if (index === undefined) newFields.push(fieldLine(field, value));
    else lines[index] = fieldLine(field, value) + (/[\r\n]*$/.exec(lines[index] ?? "")?.[0] ?? "");
  }
  addAfter(layout.lastField, newFields);

  if (plan !== null && plan !== snapshot.plan) {
    if (layout.plan) lines.fill("", layout.plan.start, layout.plan.end);
    addAfter((layout.plan?.start ?? lines.length) - 1, layout.plan ? plan.split("\n") : planSection(plan));
  }
  return lines.join("");
}

function fieldLine(field: Field, value: string): string {
  // In a code span, JSON and globs need no escapes, so a person can edit them.
  const isCode = CODE_FIELDS.has(field) && /^(?!-$)[^\s`|\p{C}][^`|\p{C}\u2028\u2029]*(?<![\s\\])$/u.test(value);
  return tableLine([FIELDS[field], isCode ? `\`${value}\`` : encodeCell(value)]);
}

function planSection(plan: string): string[] {
  const advice = "How the configuration table was read. To change it, edit the table.";
  return ["", "## Compiled Plan", "", advice, "", "```json", ...plan.split("\n"), "```"];
}

function rewriteRow(line: string, before: Row, after: Row, { columns, width }: Layout): string {
  const { lead, cells, tail } = splitLine(line);
  const fitted = fitCells(cells, width);
  const old = cellsOf(before);
  cellsOf(after).forEach((value, position) => {
    const column = columns[position] ?? -1;
    if (column >= 0 && value !== old[position]) fitted[column] = ` ${encodeCell(value)} `;
  });
  // A backslash that ended a short line would escape the pipe that now follows it.
  return lead + fitted.map((cell) => cell.replace(/\\$/, "\\ ")).join("|") + tail;
}

function newRow(row: Row, { columns, width }: Layout): string {
  const values = cellsOf(row);
  return tableLine(Array.from({ length: width }, (_, column) => encodeCell(values[columns.indexOf(column)] ?? "")));
}
