// smol-toml gives no positions. So each quoted string is swapped for its number before parsing, and back afterwards.
import { parse, TomlError } from "smol-toml";
import { isRecord } from "../../core/json.ts";
import type { ConfigNode, ConfigString, MaybeNode } from "./tree.ts";

const COMMENT_OR_STRING = /#.*|("""|''')[\s\S]*?\1(?!["'])|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
/** A table's name must stay as it is, for its parts to be merged. */
const IN_TABLE_NAME = /(?<=(?:^|\n)\[\[?[\w.-]*|\.)["']|"[^"\n]*"\.|'[^'\n]*'\./y;
const NUMBERED = /^@(\d+)$/;

export function parseToml(path: string, source: string): MaybeNode {
  const text = source.replace(/^\ufeff/, " ");
  const strings: ConfigString[] = [];
  const nowhere = { path, start: 0, end: 0 };

  function numbered(token: string, triple: string | undefined, start: number): string {
    IN_TABLE_NAME.lastIndex = start;
    if (token.startsWith("#") || (!triple && IN_TABLE_NAME.test(text))) return token;
    const quote = triple?.length ?? 1;
    const value = String(parse(`v=${token}`).v);
    strings.push({ path, start: start + quote, end: start + token.length - quote, kind: "string", value });
    return `"@${strings.length - 1}"`;
  }

  const restored = (value: string): ConfigString =>
    strings[Number(NUMBERED.exec(value)?.[1])] ?? { ...nowhere, kind: "string", value };

  function convert(value: unknown): ConfigNode {
    if (typeof value === "number" || typeof value === "boolean") return { ...nowhere, kind: "scalar", value };
    if (Array.isArray(value)) return { ...nowhere, kind: "list", items: value.map(convert) };
    if (!isRecord(value) || value instanceof Date) return restored(String(value));
    const entries = Object.entries(value).map(([key, item]) => ({ key: restored(key), value: convert(item) }));
    return { ...nowhere, kind: "map", entries };
  }

  try {
    return convert(parse(text.replace(COMMENT_OR_STRING, numbered)));
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}
