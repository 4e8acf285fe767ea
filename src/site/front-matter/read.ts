import matter from "gray-matter";
import { isRecord } from "../../core/json.ts";
import { detached } from "../../core/text.ts";
import type { FrontMatter } from "../page.ts";
import type { Data } from "../values.ts";
import { type Entry, entriesOf } from "./entries.ts";
import type { Fenced } from "./fences.ts";
import { checkBlankLines, checkDepth } from "./limits.ts";
import { readSimpleYaml } from "./simple-yaml.ts";
import { readToml } from "./toml.ts";
import { readYaml } from "./yaml.ts";

type Syntax = FrontMatter["syntax"];
type Reading = Pick<FrontMatter, "data" | "valid">;

const UNREAD: Reading = { data: {}, valid: false };
const PARSERS = { yaml: readYaml, toml: readToml, json: readJson };

/** gray-matter's own engines would run JavaScript, shift dates between time zones, and give nothing for TOML. */
const ENGINES = {
  // The last line comes without its line feed.
  yaml: (source: string) => readLeniently(`${source}\n`, "yaml"),
  toml: (source: string) => readLeniently(source, "toml"),
  json: (source: string) => readLeniently(source, "json"),
  javascript: (): Reading => UNREAD,
};

/** Throws `PastLimit`. */
export function readFrontMatter(text: string, { syntax, opening, start, end, bodyStart }: Fenced): Reading {
  if (syntax === "script") return UNREAD;
  const fenced = opening === null ? `---\n${text.slice(start, end)}\n---` : text.slice(opening, bodyStart);
  const block = detached(withLineFeeds(fenced));
  checkBlankLines(block);
  // The whole closing line is the delimiter, so that a line which only starts with dashes does not end the block.
  const closing = opening === null ? "---" : withLineFeeds(text.slice(end, bodyStart));
  // With options, gray-matter keeps no cache. It calls no engine for a block that is empty or all comments.
  const { data } = matter(block, { engines: ENGINES, language: syntax, delimiters: [block.slice(0, 3), closing] });
  return { data: data.data ?? {}, valid: data.valid ?? true };
}

function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

function readLeniently(source: string, syntax: Syntax): Reading {
  const data = readStrictly(source, syntax);
  if (data) return { data, valid: true };
  const entries = entriesOf(source, syntax).map((entry) => [entry.key, salvage(source, entry, syntax)]);
  return { data: Object.fromEntries(entries), valid: false };
}

function readStrictly(source: string, syntax: Syntax): Data | null {
  const simple = syntax === "yaml" && readSimpleYaml(source);
  if (simple) return simple;
  const data = PARSERS[syntax](source);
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
