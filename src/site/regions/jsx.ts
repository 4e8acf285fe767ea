import type { Nodes } from "mdast";
import { isRecord } from "../../core/json.ts";
import { rangeOf } from "../markdown.ts";
import { attributeRegion, isCodeElement, rawTextRegions } from "./html.ts";
import type { Layer, Region } from "./region.ts";

type Element = Extract<Nodes, { attributes: unknown }>;

export function jsxAttributeRegions(source: string, { attributes }: Element, outer: readonly Layer[]): Region[] {
  return attributes.flatMap((attribute) => {
    if (attribute.type !== "mdxJsxAttribute") return [];
    const { name, value } = attribute;
    if (typeof value !== "string") return scriptRegions(source, value?.data?.estree);
    const { start, end } = rangeOf(attribute);
    return attributeRegion(name, { start: source.indexOf(source.charAt(end - 1), start) + 1, end: end - 1 }, outer);
  });
}

/** The JSX text and attributes anywhere in a JavaScript syntax tree. */
export function scriptRegions(source: string, node: unknown, inCode = false): Region[] {
  if (Array.isArray(node)) return node.flatMap((child) => scriptRegions(source, child, inCode));
  if (!isRecord(node)) return [];
  const { type, value, openingElement } = node;
  if (type === "JSXText") {
    const range = { start: Number(node.start), end: Number(node.end) };
    const layers: Layer[] = ["html", "braces"];
    return inCode ? [{ ...range, kind: "code", layers }] : rawTextRegions(source, range, layers);
  }
  if (type === "JSXAttribute" && isRecord(value) && value.type === "Literal") {
    return [attributeRegion(nameOf(node), { start: Number(value.start) + 1, end: Number(value.end) - 1 }, [])];
  }
  return scriptRegions(source, Object.values(node), inCode || isCodeElement(nameOf(openingElement)));
}

function nameOf(node: unknown): string {
  return isRecord(node) && isRecord(node.name) ? String(node.name.name) : "";
}
