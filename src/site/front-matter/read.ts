import { isRecord } from "../../core/json.ts";
import type { FrontMatter } from "../page.ts";
import type { Data } from "../values.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { checkDepth } from "./limits.ts";
import { readSimpleYaml } from "./simple-yaml.ts";
import { readToml } from "./toml.ts";
import { readYaml } from "./yaml.ts";

type Syntax = FrontMatter["syntax"];

/** Throws `PastLimit`. */
export function readFrontMatter(source: string, syntax: Syntax): Pick<FrontMatter, "data" | "valid"> {
  const data = readStrictly(source, syntax);
  if (data) return { data, valid: true };
  const entries = entriesOf(source, syntax).map((entry) => [entry.key, salvage(source, entry, syntax)]);
  return { data: Object.fromEntries(entries), valid: false };
}

function readStrictly(source: string, syntax: Syntax): Data | null {
  const simple = syntax === "yaml" && readSimpleYaml(source);
  if (simple) return simple;
  const data = { yaml: readYaml, toml: readToml, json: readJson }[syntax](source);
  checkDepth(data);
  return data;
}

function readJson(source: string): Data | null {
  try {
    // Between `;;;` fences, Hexo leaves the braces out.
    const data: unknown = JSON.parse(source.trimStart().startsWith("{") ? source : `{${source}}`);
    return isRecord(data) ? data : null;
  } catch {
    return null;
  }
}

/** A JSON value without its trailing commas, nor the brace that closes the front matter after the last. */
function withoutSpareMarks(value: string, isLast: boolean): string {
  const own = isLast ? value.trimEnd().replace(/\}$/, "") : value;
  return own.replace(/,(?=\s{0,100}(?:[\]}]|$))/g, "");
}

/** One entry read alone, so that a slip in another costs it nothing. If the slip is its own, its line as text. */
function salvage(source: string, { key, start, valueStart, end }: Entry, syntax: Syntax): unknown {
  const value = source.slice(valueStart, end).replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  const firstLine = value.split(/[\r\n]/, 1)[0]?.trim() ?? "";
  const line = syntax === "json" ? firstLine.replace(/,$/, "") : firstLine;
  const head = `${source.slice(start, valueStart).trimEnd()} `;
  const whole = syntax === "json" ? withoutSpareMarks(value, end === source.length) : value;
  const alone = readStrictly(head + whole, syntax) ?? readStrictly(head + line, syntax);
  return alone && Object.hasOwn(alone, key) ? alone[key] : line.replace(/^(["'])(.*)\1$/, "$2");
}
