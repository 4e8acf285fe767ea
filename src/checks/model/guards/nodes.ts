import type { Nodes } from "mdast";
import { parseMarkdown } from "../../../site/markdown.ts";
import type { Page } from "../../../site/page.ts";

/** A page with every node of its syntax tree, in the order of the text. */
export interface ParsedPage {
  readonly page: Page;
  readonly nodes: readonly Nodes[];
}

export async function parsed(page: Page): Promise<ParsedPage> {
  return { page, nodes: flatten(await parseMarkdown(page)) };
}

function flatten(node: Nodes): Nodes[] {
  return "children" in node ? [node, ...node.children.flatMap(flatten)] : [node];
}
