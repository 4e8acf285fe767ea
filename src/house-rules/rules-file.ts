import { isUtf8 } from "node:buffer";
import { decodeText } from "../core/files.ts";
import { wholeArray } from "./json-lines.ts";
import type { Rule } from "./rule.ts";
import { RULES_PATH } from "./rule.ts";

export function jsonLines(values: readonly unknown[], ending = "\n"): string {
  return values.map((value) => JSON.stringify(value) + ending).join("");
}

/** Whatever people wrote stays byte for byte, unless no line can follow it: UTF-16, or one JSON array. */
export function withRulesAdded(file: Buffer | null, rules: readonly Rule[]): Buffer {
  const bytes = file ?? Buffer.alloc(0);
  const text = decodeText(bytes, RULES_PATH);
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  const items = wholeArray(text);
  if (items) return Buffer.from(jsonLines([...items, ...rules], ending));
  const isUtf16 = !isUtf8(bytes) && bytes.includes(0);
  const gap = text === "" || text.endsWith("\n") ? "" : ending;
  return Buffer.concat([isUtf16 ? Buffer.from(text) : bytes, Buffer.from(gap + jsonLines(rules, ending))]);
}
