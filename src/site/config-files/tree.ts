// One tree for configuration in any syntax. Every node knows where it is written, so that a fix can splice it.
import type { Range } from "../page.ts";

export interface Place extends Range {
  /** The file, which for JavaScript may be one that the configuration imports. */
  readonly path: string;
}

/** The range is what stands between the quotes. It is empty at 0 for a key of TOML that has none. */
export interface ConfigString extends Place {
  readonly kind: "string";
  readonly value: string;
}

export interface ConfigEntry {
  readonly key: ConfigString;
  readonly value: ConfigNode;
}

export type ConfigNode =
  | ConfigString
  | (Place & { readonly kind: "scalar"; readonly value: number | boolean | null })
  | (Place & { readonly kind: "list"; readonly items: readonly ConfigNode[] })
  /** `partial`: it also has entries that cannot be read, such as a spread of something computed. */
  | (Place & { readonly kind: "map"; readonly entries: readonly ConfigEntry[]; readonly partial?: boolean })
  | (Place & { readonly kind: "call"; readonly name: string; readonly items: readonly ConfigNode[] })
  /** Only running the configuration would tell its value. */
  | (Place & { readonly kind: "computed" });

export type MaybeNode = ConfigNode | undefined;

/** A call such as `defineConfig({ … })` stands for its first argument that has entries. */
export function entriesOf(node: MaybeNode): readonly ConfigEntry[] {
  if (node?.kind === "call") return node.items.map(entriesOf).find((entries) => entries.length > 0) ?? [];
  return node?.kind === "map" ? node.entries : [];
}

/** Anything but a list is a list of itself, as most settings take one value or several. */
export function itemsOf(node: MaybeNode): readonly ConfigNode[] {
  if (node === undefined) return [];
  return node.kind === "list" ? node.items : [node];
}

/** Keys match in any letter case, as Hugo's do. */
export function nodeAt(node: MaybeNode, ...keys: readonly string[]): MaybeNode {
  return keys.reduce<MaybeNode>(
    (parent, name) => entriesOf(parent).findLast(({ key }) => key.value.toLowerCase() === name.toLowerCase())?.value,
    node,
  );
}

export function stringAt(node: MaybeNode, ...keys: readonly string[]): string | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === "string" ? found.value : undefined;
}

export function stringsAt(node: MaybeNode, ...keys: readonly string[]): string[] {
  return itemsOf(nodeAt(node, ...keys)).flatMap((item) => (item.kind === "string" ? item.value : []));
}

export function flagAt(node: MaybeNode, ...keys: readonly string[]): boolean | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === "scalar" && typeof found.value === "boolean" ? found.value : undefined;
}

/** A node and all below it, each once, though a variable or an alias may put it in several places. */
export function descendants(node: MaybeNode): ConfigNode[] {
  const nodes = new Set(node ? [node] : []);
  for (const each of nodes) {
    if (each.kind === "map") for (const { value } of each.entries) nodes.add(value);
    else if ("items" in each) for (const item of each.items) nodes.add(item);
  }
  return [...nodes];
}

/** The values of a key, at any depth. */
export function findAll(node: MaybeNode, key: string): ConfigNode[] {
  return descendants(node).flatMap((each) => (each.kind === "map" ? (nodeAt(each, key) ?? []) : []));
}
