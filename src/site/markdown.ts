import type { Nodes, Root, RootContent } from "mdast";
import { lineAt } from "./edits.ts";
import { fragmentsOf, type ParsedBlock } from "./markdown/fragments.ts";
import type { Page, Range } from "./page.ts";

/**
 * The body's syntax tree, with positions in `page.text`. MDX that does not parse is read as Markdown.
 * Throws `UnreadablePage` past a limit.
 */
export async function parseMarkdown(page: Page): Promise<Root> {
  const children: RootContent[] = [];
  for await (const fragment of fragmentsOf(page, [{ start: 0, end: page.text.length }])) {
    const nodes = placed(fragment, page);
    const [previous, first] = [children.at(-1), nodes[0]];
    if (fragment.continues && previous && first && join(previous, first)) nodes.shift();
    for (const node of nodes) children.push(node);
  }
  return { type: "root", children };
}

export function rangeOf({ position }: Pick<Nodes, "position">): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

/** A fragment's own nodes, moved to their place in the page. */
function placed({ tree, source, lead, shift }: ParsedBlock, page: Page): RootContent[] {
  const lines = lineAt(page.text, lead + shift) - source.slice(0, lead).split("\n").length;
  function move(node: Nodes): void {
    if (node.position) {
      const [start, end] = [node.position.start, node.position.end].map(({ line, column, offset = 0 }) => ({
        line: line + lines,
        column,
        offset: offset + shift,
      }));
      if (start && end) node.position = { start, end };
    }
    if ("children" in node) node.children.forEach(move);
  }
  const own = tree.children.filter((node) => rangeOf(node).end > lead);
  own.forEach(move);
  return own;
}

/** Makes one list or table again of two parts that were parsed apart. */
function join(earlier: RootContent, later: RootContent): boolean {
  if (earlier.type === "table" && later.type === "table") earlier.children.push(...later.children.slice(1));
  else if (earlier.type === "list" && later.type === "list") earlier.children.push(...later.children);
  else return false;
  if (earlier.position && later.position) earlier.position.end = later.position.end;
  return true;
}
