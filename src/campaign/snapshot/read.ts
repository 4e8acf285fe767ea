import { createCache } from "../../core/cache.ts";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { LIMITS } from "../../core/limits.ts";
import { clip, detached, formatNumber } from "../../core/text.ts";
import { decodeCell, splitLine } from "./cells.ts";
import { COLUMNS, PENDING, parseResult, type Row } from "./row.ts";
import { FIELDS, type Field, fitCells, type Layout, type Snapshot } from "./snapshot.ts";

const HEADING = /^\s{0,3}#{1,6}\s/;
const CONFLICT_MARKER = /^(<{7}|>{7}) /;
const FIELD_NAMED = new Map(Object.entries(FIELDS).map(([field, name]) => [folded(name), field as Field]));

/** Keeps a UTF-8 BOM, so that the file can be written back as it was. */
export function snapshotText(bytes: Buffer, path: string): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return (marked ? "\ufeff" : "") + decodeText(bytes, path);
}

/** A run looks at the same few versions of a snapshot again and again. */
const recent = createCache<{ path: string; snapshot: Snapshot }>(3);

/** Throws `InputError` for a table that cannot be read: that must never pass for a campaign with nothing left. */
export function readSnapshot(text: string, path: string): Snapshot {
  const known = recent.get(text);
  return (known?.path === path ? known : recent.set(text, { path, snapshot: parseSnapshot(text, path) })).snapshot;
}

function parseSnapshot(text: string, path: string): Snapshot {
  // A run's report quotes paths from each version of the snapshot, and must not keep them all in memory.
  const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)?.map(detached) ?? [];
  const unreadable = (problem: string): InputError =>
    new InputError(`${path} ${problem}. Mend it (git has its earlier versions), or delete it to stop the campaign.`);

  const conflict = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  if (conflict >= 0) throw unreadable(`has an unresolved merge conflict at line ${conflict + 1}`);

  const shown = withoutComments(lines);
  const header = shown.findIndex(isHeader);
  if (header < 0) throw unreadable("has no table with the columns Path and CheckResult");
  if (lines.filter((line, index) => index > header + 1 && line.includes("|")).length > LIMITS.snapshotRows) {
    throw unreadable(`has more than ${formatNumber(LIMITS.snapshotRows)} rows`);
  }
  const table = readRows(shown, header);
  if (table.rows.length === 0) throw unreadable(`has no rows under the table's header at line ${header + 1}`);
  if (isShifted(table.layout, shown)) throw unreadable(`has more columns at line ${header + 1} than in any row below`);

  const { fields, ...fieldLayout } = readFields(shown, new Set(table.layout.rows));
  if (!fields.intent) throw unreadable("has no Intent in its configuration table");

  const plan = findPlan(lines);
  return {
    lines,
    fields,
    rows: table.rows,
    plan:
      plan &&
      lines
        .slice(plan.start, plan.end)
        .map((line) => line.trimEnd())
        .join("\n"),
    layout: { ...table.layout, fields: fieldLayout.lines, lastField: fieldLayout.last, plan },
    warnings: table.warnings.map((warning) => `${path}, ${warning}`),
  };
}

/** Blanks the lines that a person has commented out. A comment that is never closed hides nothing. */
function withoutComments(lines: readonly string[]): string[] {
  const shown = [...lines];
  let start: number | undefined;
  lines.forEach((line, index) => {
    if (/^\s*<!--/.test(line)) start ??= index;
    if (start === undefined || !line.includes("-->")) return;
    shown.fill("", start, index + 1);
    start = undefined;
  });
  return shown;
}

function folded(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, "");
}

function isHeader(line: string): boolean {
  if (!/result/i.test(line)) return false;
  const names = splitLine(line).cells.map(folded);
  return names.includes("path") && names.includes("checkresult");
}

function isRule(line: string): boolean {
  return /^[\s|:-]*$/.test(line);
}

interface Table {
  readonly rows: Row[];
  readonly layout: Pick<Layout, "rows" | "columns" | "width">;
  readonly warnings: string[];
}

/** A blank line, a remark or a subheading does not end the table: rows after it would be lost without a word. */
function readRows(lines: readonly string[], header: number): Table {
  const names = splitLine(lines[header] ?? "").cells.map(folded);
  const columns = COLUMNS.map((name) => names.indexOf(folded(name)));
  const [rows, rowLines, warnings]: [Row[], number[], string[]] = [[], [], []];
  let inOtherSection = false;
  let inFence = false;

  for (let index = header + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.startsWith("```")) inFence = !inFence;
    if (HEADING.test(line)) inOtherSection = true;
    if (!line.includes("|") || isRule(line) || (inFence && inOtherSection)) continue;
    const { lead, cells } = splitLine(line);
    if (cells.length < names.length && (inOtherSection || (!lead && cells.length < 3))) continue;

    const fitted = fitCells(cells, names.length);
    const [path = "", categories = "", created = "", lastUpdated = "", checked = "", written = ""] = columns.map(
      (column) => decodeCell(fitted[column] ?? "-"),
    );
    const result = parseResult(written);
    if (!result && isHeader(line)) continue;
    if (!result) warnings.push(`line ${index + 1}: the result "${clip(written, 60)}" is not known, so it is pending.`);
    rows.push({ path, categories, created, lastUpdated, checked, result: result ?? PENDING });
    rowLines.push(index);
  }
  return { rows, warnings, layout: { rows: rowLines, columns, width: names.length } };
}

/** With a cell too many before the header's Path, every row would name the wrong page, and be skipped as gone. */
function isShifted({ rows, columns, width }: Table["layout"], lines: readonly string[]): boolean {
  return columns[0] !== 0 && rows.every((index) => splitLine(lines[index] ?? "").cells.length < width);
}

interface FieldTable {
  readonly fields: Partial<Record<Field, string>>;
  readonly lines: Partial<Record<Field, number>>;
  last: number;
}

function readFields(lines: readonly string[], rowLines: ReadonlySet<number>): FieldTable {
  const table: FieldTable = { fields: {}, lines: {}, last: 0 };
  lines.forEach((line, index) => {
    if (rowLines.has(index) || !line.includes("|")) return;
    const [name = "", value = ""] = fitCells(splitLine(line).cells, 2);
    const field = FIELD_NAMED.get(folded(name));
    if (!field || field in table.fields) return;
    table.fields[field] = decodeCell(value);
    table.lines[field] = index;
    table.last = index;
  });
  return table;
}

function findPlan(lines: readonly string[]): Layout["plan"] {
  const heading = lines.findIndex((line) => HEADING.test(line) && folded(line) === "compiledplan");
  const fenceAfter = (from: number): number => lines.findIndex((line, index) => index > from && line.startsWith("```"));
  const opening = heading < 0 ? -1 : fenceAfter(heading);
  const closing = opening < 0 ? -1 : fenceAfter(opening);
  return closing < 0 ? null : { start: opening + 1, end: closing };
}
