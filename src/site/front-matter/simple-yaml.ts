// Nearly all front matter is keys with scalars or lists of them, which this reads many times faster than a parser.
// It gives up at anything else, and a property test holds it to the parser's answers.
import type { Data } from "../values.ts";

const UNUSUAL_CHARACTER = /[^\n\r -~\u00a1-\u2027\u202a-\ufefe]|\r(?!\n)/;
/** A key, a list item's indentation or a comment, and then the rest of the line. */
const LINE = /(?:([A-Za-z][\w.-]{0,100}):(?![^ \r\n])|( *)-(?= )|#[^\r\n]*)? *([^\r\n]*)\r?\n?/y;
const PLAIN_STRINGS = /^\["[^"\\]*"(?:, "[^"\\]*"){0,1000}\]$/;
/** An item of a list in brackets, with its comma. */
const ITEM = / *("(?:[^"\\]|\\.){0,2000}" *|'[^']*' *|[\w/][\w ./-]*)(?:,|(?=\]$))/y;
const NOT_A_STRING = /^(?:null|Null|NULL|true|True|TRUE|false|False|FALSE)$/;
const NUMBER_LIKE = /^\d[\d.]*(?:[eE][-+]?\d+)?$|^0[xo]/;
const PLAIN = /^[\w/(\u00a1-\ufefe]/;
const ENDS_PLAIN = /: | #|:$/;

/** Null if the source needs a real parser. */
export function readSimpleYaml(source: string): Data | null {
  if (UNUSUAL_CHARACTER.test(source)) return null;
  const data: Record<string, unknown> = {};
  let list: { key: string; indent?: string; items: unknown[] } | null = null;
  for (LINE.lastIndex = 0; LINE.lastIndex < source.length; ) {
    const line = LINE.exec(source);
    const key = line?.[1];
    const indent = line?.[2];
    const rest = withoutFinalSpaces(line?.[3] ?? "");
    if (key !== undefined) {
      const value = rest === "" ? null : rest[0] === "[" ? readList(rest) : readScalar(rest);
      if (value === undefined || key in data || NOT_A_STRING.test(key)) return null;
      data[key] = value;
      list = rest === "" ? { key, items: [] } : null;
      continue;
    }
    if (indent === undefined && rest === "") continue;
    if (indent === undefined || !list) return null;
    list.indent ??= indent;
    const value = readScalar(rest);
    if (value === undefined || list.indent !== indent) return null;
    list.items.push(value);
    data[list.key] = list.items;
  }
  return data;
}

/** `trimEnd` would also take such spaces as U+3000, which are text to YAML. */
function withoutFinalSpaces(text: string): string {
  return text.endsWith(" ") ? text.replace(/(?<! ) +$/, "") : text;
}

function readScalar(source: string): unknown {
  const quote = source[0];
  if (quote === '"' && source.includes("\\")) return readJson(source);
  if (quote === '"' || quote === "'") {
    return source.indexOf(quote, 1) === source.length - 1 ? source.slice(1, -1) : undefined;
  }
  if (!PLAIN.test(source) || ENDS_PLAIN.test(source)) return undefined;
  if (NOT_A_STRING.test(source)) return readJson(source.toLowerCase());
  return NUMBER_LIKE.test(source) ? readJson(source) : source;
}

function readList(source: string): unknown[] | undefined {
  // Several times as quick as reading each item.
  if (PLAIN_STRINGS.test(source)) return source.slice(2, -2).split('", "');
  const items: unknown[] = [];
  for (ITEM.lastIndex = 1; ITEM.lastIndex < source.length - 1; ) {
    const item = readScalar(ITEM.exec(source)?.[1]?.trimEnd() ?? "");
    if (item === undefined) return undefined;
    items.push(item);
  }
  return source.endsWith("]") ? items : undefined;
}

/** What is JSON means the same in YAML. */
function readJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}
