// Writes a key or a value in a front-matter syntax.
import type { FrontMatter } from "./page.ts";

type Syntax = FrontMatter["syntax"];
export type Value = string | number | boolean | null | readonly string[];

const DAY = /^\d{4}-\d\d-\d\d$/;
const PLAIN_YAML = /^[\p{L}/][\p{L}\p{N} ./_()'-]*(?<! )$/u;
const YAML_KEYWORD = /^(true|false|yes|no|on|off|y|n|null)$/i;

/** `before` is what was written there, whose quotes a string keeps. */
export function writeValue(value: Value, syntax: Syntax, before = ""): string {
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(item, syntax)).join(", ")}]`;
  if (typeof value !== "string") return String(value);
  if (syntax === "json" || before.startsWith('"')) return JSON.stringify(value);
  if (before.startsWith("'") && (syntax === "yaml" || !value.includes("'"))) return `'${value.replaceAll("'", "''")}'`;
  const mayGoBare = DAY.test(value) || (syntax === "yaml" && PLAIN_YAML.test(value) && !YAML_KEYWORD.test(value));
  return mayGoBare ? value : JSON.stringify(value);
}

export function writeEntry(key: string, value: Value, syntax: Syntax): string {
  const mayGoBare = syntax === "yaml" ? /^[\p{L}\p{N}_.-]+$/u.test(key) : syntax === "toml" && /^[\w-]+$/.test(key);
  return `${mayGoBare ? key : JSON.stringify(key)}${syntax === "toml" ? " = " : ": "}${writeValue(value, syntax)}`;
}
