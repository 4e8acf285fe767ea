import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { ConfigEntry, ConfigNode, MaybeNode } from "./tree.ts";

/** A tag such as MkDocs' `!ENV` or `!!python/name:…` stands for a value that Python works out. */
const COMPUTING_TAG = /^!|:python\//;

export function parseYaml(path: string, text: string): MaybeNode {
  // The parser counts a BOM as indentation, and a lone CR as text. A line feed in their place keeps the offsets.
  const document = parseDocument(text.replace(/^\ufeff|\r(?!\n)/g, "\n"), { uniqueKeys: false, logLevel: "silent" });
  const converted = new Map<unknown, ConfigNode>();

  function convert(node: unknown): ConfigNode {
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    const place = { path, start, end };
    // An alias inside its own anchor finds nothing, which ends the loop.
    if (isAlias(node)) return converted.get(node.resolve(document)) ?? { ...place, kind: "computed" };
    const result = ((): ConfigNode => {
      if (isNode(node) && COMPUTING_TAG.test(node.tag ?? "")) return { ...place, kind: "computed" };
      if (isSeq(node)) return { ...place, kind: "list", items: node.items.map(convert) };
      if (isMap(node)) return { ...place, kind: "map", entries: node.items.flatMap(entriesFor) };
      const value = isScalar(node) ? node.value : null;
      if (typeof value === "number" || typeof value === "boolean") return { ...place, kind: "scalar", value };
      if (typeof value !== "string") return { ...place, kind: "scalar", value: null };
      const quote = /["']/.test(text.charAt(start)) ? 1 : 0;
      return { path, start: start + quote, end: end - quote, kind: "string", value };
    })();
    if (isNode(node) && node.anchor) converted.set(node, result);
    return result;
  }

  function entriesFor(pair: { key: unknown; value: unknown }): readonly ConfigEntry[] {
    const [key, value] = [convert(pair.key), convert(pair.value)];
    if (key.kind === "scalar")
      return [{ key: { ...key, kind: "string", value: text.slice(key.start, key.end) }, value }];
    if (key.kind !== "string") return [];
    return key.value === "<<" && value.kind === "map" ? value.entries : [{ key, value }];
  }

  return document.errors.length > 0 ? undefined : convert(document.contents);
}
