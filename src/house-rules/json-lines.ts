import { decodeText } from "../core/files.ts";
import { isRecord } from "../core/json.ts";

export type Fields = Readonly<Record<string, unknown>>;

export interface JsonRecord {
  /** Where it stands, for a message: "line 3". */
  readonly place: string;
  /** Null if it is not a JSON object. */
  readonly fields: Fields | null;
}

export function fieldsOf(value: unknown): Fields | null {
  return isRecord(value) ? value : null;
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

/** People write a list of one without its brackets. */
export function textsOf(value: unknown): string[] {
  return [value]
    .flat()
    .map((item) => (typeof item === "number" ? String(item) : textOf(item)))
    .filter(Boolean);
}

/** Someone who edits JSON by hand leaves a comma after the last item. */
function parse(json: string): unknown {
  try {
    return JSON.parse(json.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/g, "$1"));
  } catch {
    return undefined;
  }
}

/** The items of a file that was saved as one JSON array, or null for any other file. */
export function wholeArray(text: string): unknown[] | null {
  const value = text.trimStart().startsWith("[") ? parse(text.trim()) : null;
  return Array.isArray(value) ? value : null;
}

/** One object a line. An editor's formatting is read too: objects indented over several lines, or one array. */
export function readJsonLines(bytes: Uint8Array, name: string): JsonRecord[] {
  const text = decodeText(bytes, name);
  const items = wholeArray(text);
  if (items) return items.map((item, index) => ({ place: `entry ${index + 1}`, fields: fieldsOf(item) }));

  const lines = text.split(/\r\n?|\n/);
  const records: JsonRecord[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = endOfRecord(lines, start);
    const json = lines.slice(start, end).join("\n").trim().replace(/,$/, "");
    if (!/^(#|\/\/|```|$)/.test(json)) records.push({ place: `line ${start + 1}`, fields: fieldsOf(parse(json)) });
  }
  return records;
}

function endOfRecord(lines: readonly string[], start: number): number {
  if (lines[start]?.trimEnd() !== "{") return start + 1;
  let end = start + 1;
  while (end < lines.length && !/^[{}]/.test(lines[end] ?? "")) end++;
  return lines[end]?.startsWith("}") ? end + 1 : end;
}
