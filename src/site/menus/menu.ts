// A site's navigation, whatever format its generator keeps it in.
import { type ConfigNode, descendants, itemsOf, type MaybeNode, nodeAt, type Place } from "../config-files/tree.ts";
import type { Data } from "../values.ts";

/** What the names in a menu count from. Where several are given, they are tried in this order. */
export interface Naming {
  /** A name is a file's path from this folder, with or without the extension. */
  readonly folder?: string;
  /** A name is a page's address, from this route. */
  readonly route?: string;
  /** A name is what this gives for a page. */
  idOf?(path: string, data: Data): string | null;
}

/** One string that names a page, or a folder of pages. */
export interface MenuEntry extends Place {
  readonly value: string;
  readonly naming: Naming;
  /** For an entry that names a folder: the menu lists all its pages, or only applies to them. */
  readonly role?: "lists" | "scope";
  /** The menu that it is in. An entry without one has a line to itself. */
  readonly tree?: ConfigNode;
}

export interface Menus {
  readonly entries: readonly MenuEntry[];
  /** False if code or a theme may list further pages, so that no page can be called an orphan. */
  readonly isComplete: boolean;
  /** Whether a page needs no entry, as the generator lists it anyway or the site has left it out on purpose. */
  needsNoEntry?(path: string, data: Data): boolean;
  /** A page that is not in the menu is not even built. */
  readonly decidesBuild?: boolean;
}

export const UNKNOWN_MENUS: Menus = { entries: [], isComplete: false };
/** The generator lists every page. */
export const GENERATED_MENUS: Menus = { entries: [], isComplete: true, needsNoEntry: () => true };
/** The menu is a page of links: see `isMenuPage`. */
export const MARKDOWN_MENUS: Menus = { entries: [], isComplete: true };

/** The menus of mdBook, GitBook, docsify, DocFX and GitHub's wikis. */
export function isMenuPage(path: string): boolean {
  return /(?:^|\/)(?:SUMMARY|toc|TOC|_[sS]idebar|_navbar)\.md$/.test(path);
}

/** The values at any of the keys, at any depth, alone or in a list. */
export function valuesUnder(tree: MaybeNode, ...keys: readonly string[]): ConfigNode[] {
  return descendants(tree)
    .filter(({ kind }) => kind === "map")
    .flatMap((map) => keys.flatMap((key) => itemsOf(nodeAt(map, key))));
}

export function entriesIn(
  tree: MaybeNode,
  nodes: readonly ConfigNode[],
  naming: Naming,
  role?: MenuEntry["role"],
): MenuEntry[] {
  return nodes.flatMap((node) => (node.kind === "string" ? { ...node, naming, tree, role } : []));
}

const NAMES_NO_PAGE = /^(?:text|label|title|name|description|badge|icon|collaps\w+|translations|customProps)$/;

/** Whether a menu is written out, with no part that only running it would show. */
export function isLiteral(node: MaybeNode): boolean {
  if (node === undefined || node.kind === "computed" || node.kind === "call") return false;
  if (node.kind === "list") return node.items.every(isLiteral);
  if (node.kind !== "map") return true;
  return !node.partial && node.entries.every(({ key, value }) => NAMES_NO_PAGE.test(key.value) || isLiteral(value));
}
