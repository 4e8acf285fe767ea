// Takes entries out of a menu, and with them each group that would be left empty, which fails most builds.
import { groupBy } from "../../core/collections.ts";
import type { Change } from "../changes.ts";
import { type Child, childrenOf, indentAt, isCollection, wholeLines } from "../config-edits/children.ts";
import { removeChildren } from "../config-edits/remove.ts";
import { type ConfigNode, descendants, type Place } from "../config-files/tree.ts";
import type { Edit, Range } from "../page.ts";
import type { MenuEntry } from "./menu.ts";

const placeOf = ({ path, start }: Place): string => `${path}:${start}`;

/** `all` tells the entries that stay. One that cannot be taken out, as in TOML, gets no edit. */
export function removeEntries(
  gone: readonly MenuEntry[],
  all: readonly MenuEntry[],
  textOf: (path: string) => string,
): Change[] {
  const [doomed, named] = [new Set(gone.map(placeOf)), new Set(all.map(placeOf))];
  const isEntry = (node: ConfigNode, among: Set<string>): boolean => node.kind === "string" && among.has(placeOf(node));
  const leadsOn = (node: ConfigNode): boolean =>
    descendants(node).some((each) => isEntry(each, named) && !isEntry(each, doomed));

  function isGone(node: ConfigNode): boolean {
    if (node.kind === "list") return node.items.length > 0 && node.items.every(isGone);
    if (node.kind !== "map") return isEntry(node, doomed);
    return node.entries.some(({ value }) => isGone(value)) && !leadsOn(node);
  }

  function prune(node: ConfigNode): Change[] {
    if (node.kind === "call") return node.items.flatMap(prune);
    if (!isCollection(node) || !descendants(node).some((each) => isEntry(each, doomed))) return [];
    const text = textOf(node.path);
    // A group that has a page of its own stays, and scripts expect it to have a list.
    const staysEmpty = ({ key }: Child): boolean => key?.value === "items" && !/\.ya?ml$/.test(node.path);
    const isRemoved = (child: Child): boolean => isGone(child.value) && !staysEmpty(child);
    const removed = childrenOf(text, node)
      .filter(isRemoved)
      .map(({ value }) => value);
    const values = node.kind === "map" ? node.entries.map(({ value }) => value) : node.items;
    return [
      { kind: "edit", path: node.path, edits: removeChildren(text, node, isRemoved) },
      ...values.filter((value) => !removed.includes(value)).flatMap(prune),
    ];
  }

  const lines = groupBy(
    gone.filter(({ tree }) => !tree),
    ({ path }) => path,
  );
  return [
    ...[...new Set(gone.flatMap(({ tree }) => tree ?? []))].flatMap(prune),
    ...[...lines].map(([path, own]): Change => {
      const edits = own.map((entry) => ({ ...wholeLines(textOf(path), entry), text: "" }));
      return { kind: "edit", path, edits };
    }),
  ];
}

const LONE_LINK = /^[ \t]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+)?\[(?:[^\]\\]|\\.)*\]\([^\n]*\)\s*$/;

/** For a menu in Markdown: removes the lines of some links, and lifts what was nested under them by one level. */
export function removeLinkLines(text: string, links: readonly Range[]): Edit[] {
  const doomed = new Set(links.map((link) => wholeLines(text, link).start));
  const edits: Edit[] = [];
  const above: { indent: number; lift?: number; isRemoved: boolean }[] = [];
  for (const { 0: line, index } of text.matchAll(/^\ufeff?[ \t]*\S.*(?:\r?\n|$)/gm)) {
    const start = line.startsWith("\ufeff") ? 1 : index;
    const indent = indentAt(text, start).length;
    while ((above.at(-1)?.indent ?? -1) >= indent) above.pop();
    const parent = above.at(-1);
    if (parent?.isRemoved) parent.lift ??= indent - parent.indent;
    const lift = above.reduce((sum, each) => sum + (each.lift ?? 0), 0);
    const isRemoved = doomed.has(start) && LONE_LINK.test(line.replace("\ufeff", ""));
    if (isRemoved || lift > 0) edits.push({ start, end: isRemoved ? index + line.length : start + lift, text: "" });
    above.push({ indent, isRemoved });
  }
  return edits;
}
