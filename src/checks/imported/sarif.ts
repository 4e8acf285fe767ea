import { decoded } from "../../site/links/address.ts";
import type { Edit, Page, Range } from "../../site/page.ts";
import type { Severity } from "../finding.ts";
import { integer, list, record, string, webAddress } from "./json.ts";
import { findOnLine, lineRange } from "./positions.ts";
import type { Place, ToolReport } from "./report.ts";

type Json = Readonly<Record<string, unknown>>;

const SEVERITIES: Readonly<Record<string, Severity>> = { error: "blocker", note: "suggestion", none: "suggestion" };

function isLive(result: Json): boolean {
  const suppressed = list(result.suppressions).some((entry) => (record(entry).status ?? "accepted") === "accepted");
  const passed = ["pass", "notApplicable", "informational"].includes(string(result.kind));
  return !suppressed && !passed && result.baselineState !== "absent";
}

function ruleOf(result: Json, run: Json): Json {
  const rules = list(record(record(run.tool).driver).rules).map(record);
  const id = result.ruleId ?? record(result.rule).id;
  return rules.find((rule) => rule.id === id) ?? rules[integer(result.ruleIndex) ?? -1] ?? { id };
}

function messageOf(result: Json, rule: Json): string {
  const message = record(result.message);
  const text = string(message.text) || string(record(record(rule.messageStrings)[string(message.id)]).text);
  const values = list(message.arguments);
  if (values.length === 0) return text || string(record(rule.shortDescription).text);
  return text.replace(/\{\{|\}\}|\{(\d+)\}/g, (mark, index?: string) =>
    index ? string(values[Number(index)]) : mark.charAt(0),
  );
}

function fileOf(location: unknown, run: Json): string {
  const given = record(location);
  const { uri, uriBaseId } = given.uri
    ? given
    : record(record(list(run.artifacts)[integer(given.index) ?? -1]).location);
  const base = string(record(record(run.originalUriBaseIds)[string(uriBaseId)]).uri);
  return decoded(/^(\/|file:)/.test(string(uri)) ? string(uri) : base + string(uri));
}

/** Lines and columns count from 1, an end column is exclusive, and without one a region runs to the end of its line. */
function rangeOf(text: string, region: Json, run: Json): Range | null {
  const width = (from: number, to: number, units: number): number =>
    run.columnKind === "unicodeCodePoints" ? [...text.slice(from, to)].slice(0, units).join("").length : units;
  const startLine = integer(region.startLine);
  if (startLine === undefined) {
    const [offset, origin] = [integer(region.charOffset), text.startsWith("\ufeff") ? 1 : 0];
    if (offset === undefined || offset > text.length) return null;
    const start = origin + width(origin, text.length, offset);
    return { start, end: Math.min(text.length, start + width(start, text.length, integer(region.charLength) ?? 0)) };
  }
  const [first, last] = [lineRange(text, startLine), lineRange(text, integer(region.endLine) ?? startLine)];
  if (first === null || last === null) return null;
  const at = ({ start, end }: Range, column: number): number =>
    Math.min(end, start + width(start, end, Math.max(0, column - 1)));
  const start = at(first, integer(region.startColumn) ?? 1);
  return { start, end: Math.max(start, at(last, integer(region.endColumn) ?? Number.POSITIVE_INFINITY)) };
}

/** The edits of a result's only fix, if all of them are in its own file. */
function editsOf(text: string, result: Json, run: Json, file: string): Edit[] {
  const fixes = list(result.fixes);
  const changes = list(record(fixes[0]).artifactChanges).map(record);
  if (fixes.length !== 1 || changes.some((change) => fileOf(change.artifactLocation, run) !== file)) return [];
  const edits: Edit[] = [];
  for (const { deletedRegion, insertedContent } of changes.flatMap((change) => list(change.replacements).map(record))) {
    const range = rangeOf(text, record(deletedRegion), run);
    if (range === null) return [];
    edits.push({ ...range, text: string(record(insertedContent).text) });
  }
  edits.sort((a, b) => a.start - b.start);
  return edits.every(({ start }, index) => start >= (edits[index - 1]?.end ?? 0)) ? edits : [];
}

/** A place must hold some words to be found again by, so a point or a blank grows to its line. */
function withWords(text: string, { start, end }: Range): Range {
  if (text.slice(start, end).trim() !== "") return { start, end };
  const lineStart = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1;
  return { start: lineStart, end: end + text.slice(end).search(/\r?\n|$/) };
}

function locate({ text }: Page, region: Json, run: Json, edits: readonly Edit[]): Place[] {
  const range = rangeOf(text, region, run);
  if (range === null) return [];
  const snippet = string(record(region.snippet).text).trim();
  const line = integer(region.startLine);
  if (snippet !== "" && line !== undefined && !findOnLine(text, snippet, line, 1)) return [];
  const [first, last] = [edits[0], edits.at(-1)];
  if (first === undefined || last === undefined) return [withWords(text, range)];
  const { start, end } = withWords(text, { start: first.start, end: last.end });
  const parts = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? start, edit.start) + edit.text);
  return [{ start, end, replacement: parts.join("") + text.slice(last.end, end) }];
}

function readResult(result: Json, run: Json): ToolReport {
  const rule = ruleOf(result, run);
  const { artifactLocation, region } = record(record(list(result.locations)[0]).physicalLocation);
  const file = fileOf(artifactLocation, run);
  const name = string(rule.id) || string(record(record(run.tool).driver).name);
  const isPlaced = "startLine" in record(region) || "charOffset" in record(region);
  return {
    file,
    problem: `${messageOf(result, rule)}${name && ` (${name})`}`.trim(),
    suggestion: string(record(record(list(result.fixes)[0]).description).text) || string(record(rule.help).text),
    severity: SEVERITIES[string(result.level ?? record(rule.defaultConfiguration).level)] ?? "warning",
    sources: webAddress(rule.helpUri),
    ...(isPlaced && { locate: (page) => locate(page, record(region), run, editsOf(page.text, result, run, file)) }),
  };
}

/** Reads SARIF 2.1. Null if it is something else. */
export function readSarif(json: unknown): ToolReport[] | null {
  const { runs } = record(json);
  if (!Array.isArray(runs)) return null;
  return runs.map(record).flatMap((run) =>
    list(run.results)
      .map(record)
      .filter(isLive)
      .map((result) => readResult(result, run)),
  );
}
