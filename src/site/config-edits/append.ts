// Adds to a list or a map in YAML, JSON or JavaScript, laid out like what is already there.
import { type ConfigNode, entriesOf, type MaybeNode } from "../config-files/tree.ts";
import { writeValue } from "../field-values.ts";
import type { Edit } from "../page.ts";
import {
  type Collection,
  childrenOf,
  hasBrackets,
  indentAt,
  isCollection,
  lineEnd,
  lineStart,
  newlineOf,
} from "./children.ts";

type Literal = string | boolean | Additions;
/** Items for a list, or entries for a map. */
export type Additions = Literal[] | { readonly [key: string]: Literal };

interface Style {
  readonly quote: string;
  readonly quotesKeys: boolean;
  /** One level of indentation. */
  readonly step: string;
  /** A small map, such as one redirect, stands on one line. */
  readonly isCompact: boolean;
}

function yamlLines(additions: Additions): string[] {
  const linesOf = (value: Literal): string[] =>
    typeof value === "object" ? yamlLines(value) : [writeValue(value, "yaml")];
  if (Array.isArray(additions))
    return additions.flatMap((item) => linesOf(item).map((line, index) => (index === 0 ? "- " : "  ") + line));
  return Object.entries(additions).flatMap(([key, value]) =>
    typeof value === "object"
      ? [`${linesOf(key)}:`, ...linesOf(value).map((line) => `  ${line}`)]
      : [`${linesOf(key)}: ${linesOf(value)}`],
  );
}

function bracketedChildren(additions: Additions, style: Style): string[] {
  if (Array.isArray(additions)) return additions.map((item) => bracketed(item, style));
  const name = (key: string): string => (style.quotesKeys || /\W/.test(key) ? bracketed(key, style) : key);
  return Object.entries(additions).map(([key, value]) => `${name(key)}: ${bracketed(value, style)}`);
}

function bracketed(value: Literal, style: Style): string {
  if (typeof value === "string" && style.quote === "'" && !/['\\]/.test(value)) return `'${value}'`;
  if (typeof value !== "object") return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const children = bracketedChildren(value, style);
  const isSmall = children.length <= 3 && Object.values(value).every((each) => typeof each !== "object");
  if (style.isCompact && isSmall) return `${open} ${children.join(", ")} ${close}`;
  return `${open}\n${children.join(",\n").replace(/^/gm, style.step)}\n${close}`;
}

const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

function appendInBrackets(text: string, parent: Collection, additions: Additions): Edit[] {
  const last = childrenOf(text, parent).at(-1);
  const isJson = /\.jsonc?$/.test(parent.path);
  const style: Style = {
    quote: isJson ? '"' : (/["']/.exec(text.slice(parent.start) + text)?.[0] ?? '"'),
    quotesKeys: isJson,
    step: /^(?:\t| {2,4})(?=\S)/m.exec(text)?.[0] ?? "  ",
    isCompact: last ? !text.slice(last.start, last.end).includes("\n") : !isJson,
  };
  const children = bracketedChildren(additions, style);
  const outer = indentAt(text, parent.start);
  const laidOut = (lines: string, indent: string): string => lines.replaceAll("\n", newlineOf(text) + indent);
  if (last === undefined) {
    const inside = text.slice(parent.start + 1, parent.end - 1);
    const added = laidOut(`\n${children.join(",\n")}`, outer + style.step);
    if (inside.trim() === "")
      return [{ start: parent.start + 1, end: parent.end - 1, text: added + laidOut("\n", outer) }];
    return [insertion(parent.start + 1, isJson ? added : `${added},`)];
  }
  const gap = lineStart(text, last.start) > parent.start ? "\n" : " ";
  const added = laidOut(gap + children.join(`,${gap}`), indentAt(text, last.start));
  // A comment stays with the line that it is about.
  const [tail, comma] = /^(,?)[ \t]*(?:\/\/|#).*/.exec(text.slice(last.end)) ?? [];
  if (tail === undefined || gap === " ") return [insertion(last.end, `,${added}`)];
  return [insertion(last.end, comma ? "" : ","), insertion(last.end + tail.length, added + comma)];
}

function appendLines(text: string, after: number, column: number, additions: Additions): Edit[] {
  const lines = yamlLines(additions).map((line) => newlineOf(text) + " ".repeat(column) + line);
  return [insertion(lineEnd(text, after), lines.join(""))];
}

/** Adds to the list or map at `keys`, which is made if it is missing. Null if something else is there. */
export function appendAt(
  textOf: (path: string) => string,
  root: MaybeNode,
  keys: readonly string[],
  additions: Additions,
): { path: string; edits: Edit[] } | null {
  const node = root?.kind === "call" ? root.items.find(({ kind }) => kind === "map") : root;
  if (!isCollection(node) || node.end === 0) return null;
  const { path } = node;
  const text = textOf(path);
  const columnOf = ({ start }: ConfigNode): number => start - lineStart(text, start);
  const [key, ...rest] = keys;
  const nested = (names: readonly string[]): Additions =>
    names.reduceRight<Additions>((inner, name) => ({ [name]: inner }), additions);

  const entry = entriesOf(node).findLast((each) => each.key.value === key);
  if (entry?.value.kind === "scalar" && entry.value.start === entry.value.end)
    return { path, edits: appendLines(text, entry.key.end, columnOf(entry.key) + 2, nested(rest)) };
  if (entry) return appendAt(textOf, entry.value, rest, additions);

  const added = nested(keys);
  if (Array.isArray(added) !== (node.kind === "list")) return null;
  // Entries that cannot be read may hold the very key that seems to be missing.
  if (key !== undefined && node.kind === "map" && node.partial) return null;
  if (hasBrackets(text, node)) return { path, edits: appendInBrackets(text, node, added) };
  return { path, edits: appendLines(text, childrenOf(text, node).at(-1)?.end ?? node.end, columnOf(node), added) };
}
