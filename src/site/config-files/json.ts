import { type Node, type ParseError, parseTree } from "jsonc-parser";
import type { ConfigNode, MaybeNode } from "./tree.ts";

/** JSON, with or without comments and trailing commas. */
export function parseJsonc(path: string, text: string): MaybeNode {
  function convert({ type, offset: start, length, value, children = [] }: Node): ConfigNode {
    const end = start + length;
    if (type === "string") return { path, start: start + 1, end: end - 1, kind: "string", value };
    if (type === "array") return { path, start, end, kind: "list", items: children.map(convert) };
    if (type !== "object") return { path, start, end, kind: "scalar", value };
    const entries = children.flatMap((property) => {
      const [key, item] = property.children?.map(convert) ?? [];
      return key?.kind === "string" && item ? [{ key, value: item }] : [];
    });
    return { path, start, end, kind: "map", entries };
  }

  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, " "), errors, { allowTrailingComma: true });
  return root && errors.length === 0 ? convert(root) : undefined;
}
