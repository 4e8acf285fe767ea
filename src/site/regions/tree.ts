import type { Nodes } from "mdast";
import type { Fragment } from "../markdown/parse.ts";
import { rangeOf } from "../markdown.ts";
import type { Edit } from "../page.ts";
import { htmlRegions, isCodeElement, rawTextRegions } from "./html.ts";
import { jsxAttributeRegions, scriptRegions } from "./jsx.ts";
import { bracketedText, labelKeeper, targetRegions } from "./links.ts";
import { type Layer, type Region, shifted } from "./region.ts";

interface TreeContext {
  readonly outer: readonly Layer[];
  readonly keepLabel?: Edit;
  readonly state: { code: number };
}

/** The regions that a syntax tree shows, in order, at their place in the page. */
export function treeRegions({ tree, source, lead, shift }: Fragment, mdx: boolean): Region[] {
  const textLayers: Layer[] = mdx ? ["markdown", "braces"] : ["markdown"];

  function children(node: Nodes, context: TreeContext): Region[] {
    return "children" in node ? node.children.flatMap((child) => regionsOf(child, context)) : [];
  }

  function regionsOf(node: Nodes, context: TreeContext): Region[] {
    const { outer, keepLabel, state } = context;
    const range = rangeOf(node);
    switch (node.type) {
      case "text":
        return [{ ...range, kind: state.code > 0 ? "code" : "prose", layers: [...textLayers, ...outer], keepLabel }];
      case "code":
      case "inlineCode":
        return [{ ...range, kind: "code", layers: outer, keepLabel }];
      case "html":
        return htmlRegions(source, range, outer, state);
      case "footnoteReference":
        return [{ ...range, kind: "name", layers: [] }];
      case "footnoteDefinition":
        return [
          { start: range.start, end: source.indexOf("]:", range.start), kind: "name", layers: [] },
          ...children(node, context),
        ];
      case "link":
      case "linkReference":
      case "image":
      case "imageReference":
      case "definition":
        return linkRegions(node, context);
      case "mdxJsxFlowElement":
      case "mdxJsxTextElement": {
        const inner = isCodeElement(node.name ?? "") ? { ...context, state: { code: 1 } } : context;
        return [...jsxAttributeRegions(source, node, outer), ...children(node, inner)];
      }
      case "mdxFlowExpression":
      case "mdxTextExpression":
      case "mdxjsEsm":
        return scriptRegions(source, node.data?.estree, state.code > 0);
      case "tableCell":
        return children(node, { outer: ["cell"], state: { ...state } });
      case "listItem":
      case "paragraph":
      case "heading":
        return children(node, { outer, state: { ...state } });
      default:
        return children(node, context);
    }
  }

  function linkRegions(node: Parameters<typeof bracketedText>[1], context: TreeContext): Region[] {
    const { outer } = context;
    const range = rangeOf(node);
    if (node.type === "link" && source[range.start] !== "[")
      return [{ ...range, kind: "link", layers: ["url", ...outer] }];
    const text = bracketedText(source, node);
    const target = targetRegions(source, node, text, outer);
    const keepLabel = labelKeeper(source, node, text) ?? context.keepLabel;
    if (node.type === "definition") return [{ ...text, kind: "name", layers: [] }, ...target];
    if ("children" in node) return [...children(node, { ...context, keepLabel }), ...target];
    const alt = rawTextRegions(source, text, [...textLayers, ...outer]);
    return [...alt.map((region) => ({ ...region, keepLabel })), ...target];
  }

  return tree.children
    .flatMap((block) => regionsOf(block, { outer: [], state: { code: 0 } }))
    .filter(({ start, end }) => start >= lead && end > start)
    .sort((a, b) => a.start - b.start)
    .map((region) => shifted(region, shift));
}
