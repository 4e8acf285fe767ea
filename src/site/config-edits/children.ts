// Where the items of a list, or the entries of a map, stand in a configuration file.
import type { ConfigNode } from "../config-files/tree.ts";
import type { Range } from "../page.ts";

export type Collection = Extract<ConfigNode, { kind: "list" | "map" }>;

/** The range includes quotes, and an entry's key. */
export interface Child extends Range {
  readonly key?: ConfigNode & { readonly value: string };
  readonly value: ConfigNode;
}

export const isCollection = (node: ConfigNode | undefined): node is Collection =>
  node?.kind === "list" || node?.kind === "map";

/** Whether it is written with brackets and commas, as all of JSON is, and not by indentation. */
export const hasBrackets = (text: string, { start }: Collection): boolean => /[[{]/.test(text.charAt(start));

export const newlineOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export function lineStart(text: string, offset: number): number {
  const start = text.slice(0, offset).lastIndexOf("\n") + 1;
  return start === 0 && text.startsWith("\ufeff") ? 1 : start;
}

/** The offset of the line break after `offset`. */
export const lineEnd = (text: string, offset: number): number => offset + text.slice(offset).search(/\r?\n|$/);

/** The lines that a range touches, with the last one's break. */
export function wholeLines(text: string, { start, end }: Range): Range {
  return { start: lineStart(text, start), end: text.indexOf("\n", end) + 1 || text.length };
}

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? "";

function extentOf(text: string, node: ConfigNode): Range {
  const { start, end } = node;
  if (node.kind === "string" && /["'`]/.test(text.charAt(start - 1))) return { start: start - 1, end: end + 1 };
  // YAML's parser counts the comments after a block as part of it.
  const last = isCollection(node) && !hasBrackets(text, node) ? childrenOf(text, node).at(-1) : undefined;
  return { start, end: last?.end ?? start + text.slice(start, end).trimEnd().length };
}

/** Leaves out those that are written elsewhere, such as in a variable. TOML's tables and lists have no known place. */
export function childrenOf(text: string, parent: Collection): Child[] {
  const all: readonly Pick<Child, "key" | "value">[] =
    parent.kind === "map" ? parent.entries : parent.items.map((value) => ({ value }));
  const isInside = ({ path, start, end }: ConfigNode): boolean =>
    path === parent.path && start >= parent.start && end <= parent.end && parent.end > 0;
  return all
    .filter(({ key, value }) => isInside(value) && isInside(key ?? value))
    .map(({ key, value }) => ({
      key,
      value,
      start: extentOf(text, key ?? value).start,
      end: extentOf(text, value).end,
    }));
}
