import type { Nodes } from "mdast";
import { parseMarkdown, rangeOf } from "./markdown.ts";
import type { Page, Range } from "./page.ts";
import { firstEndingAfter } from "./ranges.ts";

const MARKER =
  /<!--\s*contenthawk-ignore(?![\w-])[^>]{0,200}?-->|\{\s*\/\*\s*contenthawk-ignore(?![\w-])[^*]{0,200}\*\/\s*\}/gi;
const HOLDS_BLOCKS = new Set(["root", "blockquote", "list", "listItem", "footnoteDefinition", "mdxJsxFlowElement"]);

/** The block after each `contenthawk-ignore` comment, or the block that the comment is in if it shares one with text. */
export async function ignoredRanges(page: Page): Promise<Range[]> {
  if (!/contenthawk-ignore/i.test(page.text)) return [];
  const tree = await parseMarkdown(page);
  return [...page.text.matchAll(MARKER)].flatMap(({ 0: marker, index: start }) => {
    const ancestry = nodesAround(tree, start);
    const inner = ancestry.at(-1);
    if (!inner || inner.type === "code" || inner.type === "inlineCode" || start < page.bodyStart) return [];
    const block =
      ancestry.find((node) => node.type === "tableRow") ?? ancestry.find((node) => !HOLDS_BLOCKS.has(node.type));
    const own = block ? rangeOf(block) : { start, end: start + marker.length };
    const before = page.text.slice(own.start, start);
    const after = page.text.slice(start + marker.length, own.end);
    // A comment on the last line of its block, and alone there, is about the next one.
    const leads = !after.trim() && /^[\s>]*$/.test(before.slice(before.lastIndexOf("\n") + 1));
    const exempt = leads ? nextBlock(ancestry, own.end) : block;
    return exempt ? [rangeOf(exempt)] : [];
  });
}

function nodesAround(node: Nodes, offset: number): Nodes[] {
  const child = childEndingAfter(node, offset);
  return child && rangeOf(child).start <= offset ? [node, ...nodesAround(child, offset)] : [node];
}

function nextBlock(ancestry: readonly Nodes[], offset: number): Nodes | undefined {
  const containers = ancestry.filter((node) => HOLDS_BLOCKS.has(node.type));
  return containers
    .map((node) => childEndingAfter(node, offset))
    .findLast((node) => node && rangeOf(node).start >= offset);
}

function childEndingAfter(node: Nodes, offset: number): Nodes | undefined {
  const children: readonly Nodes[] = "children" in node ? node.children : [];
  return children[firstEndingAfter(children, offset, rangeOf)];
}
