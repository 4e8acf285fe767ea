import type { ListItem, Nodes, Table } from "mdast";
import { oneLine } from "../core/text.ts";
import { parseMarkdown } from "../site/markdown.ts";
import type { Page } from "../site/page.ts";

/** A document's prose without its markup, except the backticks around code. */
export interface Block {
  readonly kind: "paragraph" | "bullet" | "step" | "row" | "quotation" | "code";
  /** With its line breaks. */
  readonly text: string;
  readonly line: number;
  /** What is indented under a list's item. */
  readonly details: readonly Block[];
  /** Of a table's row: its cells, and the names of their columns. */
  readonly cells?: readonly string[];
  readonly columns?: readonly string[];
}

export interface Section {
  /** Outermost first, ending with its own. Empty for the text before the first heading. */
  readonly headings: readonly string[];
  readonly depth: number;
  readonly line: number;
  readonly blocks: Block[];
}

/** With `addresses`, a link's target follows its text. */
export async function outlineOf(page: Page, options: { addresses: boolean }): Promise<Section[]> {
  const read: Reader = (node) => plainText(node, page.text, options.addresses);
  const sections: Section[] = [{ headings: [], depth: 0, line: 1, blocks: [] }];
  const open: Section[] = [];
  for (const node of (await parseMarkdown(page)).children.flatMap(unwrap)) {
    if (node.type === "heading") {
      while ((open.at(-1)?.depth ?? 0) >= node.depth) open.pop();
      const headings = [...(open.at(-1)?.headings ?? []), oneLine(read(node))];
      const section = { headings, depth: node.depth, line: node.position?.start.line ?? 1, blocks: [] };
      open.push(section);
      sections.push(section);
    } else for (const block of blocksOf(node, read)) sections.at(-1)?.blocks.push(block);
  }
  return sections;
}

export function withDetails(block: Block): Block[] {
  return [block, ...block.details.flatMap(withDetails)];
}

type Reader = (node: Nodes) => string;

/** The prose inside an MDX component is the page's prose. */
function unwrap(node: Nodes): Nodes[] {
  return String(node.type) === "mdxJsxFlowElement" && "children" in node ? node.children.flatMap(unwrap) : [node];
}

function blockOf(kind: Block["kind"], node: Nodes, text: string, details: Block[] = []): Block[] {
  const line = node.position?.start.line ?? 1;
  return text.trim() ? [{ kind, text: kind === "code" ? text : text.trim(), line, details }] : details;
}

function blocksOf(node: Nodes, read: Reader): Block[] {
  switch (node.type) {
    case "paragraph":
    case "heading":
      return blockOf("paragraph", node, read(node));
    case "html":
      return blockOf("paragraph", node, read(node).replace(/<[^<>]*>/g, " "));
    case "code":
      return blockOf("code", node, node.value);
    case "list":
      return node.children.flatMap((item) => itemOf(node.ordered ? "step" : "bullet", item, read));
    case "table":
      return rowsOf(node, read);
    case "blockquote":
      return node.children
        .flatMap((child) => blocksOf(child, read))
        .map((block) => (block.kind === "code" ? block : { ...block, kind: "quotation" }));
    default:
      return "children" in node ? node.children.flatMap((child) => blocksOf(child, read)) : [];
  }
}

function itemOf(kind: Block["kind"], item: ListItem, read: Reader): Block[] {
  const blocks = item.children.flatMap((child) => blocksOf(child, read));
  const [first, ...details] = blocks;
  return first?.kind === "paragraph" ? blockOf(kind, item, first.text, details) : blocks;
}

/** A row's text names each cell's column, so that it can be searched and compared on its own. */
function rowsOf({ children: [header, ...rows] }: Table, read: Reader): Block[] {
  const columns = header?.children.map(read) ?? [];
  return rows.flatMap((row) => {
    const cells = row.children.map(read);
    const named = cells.flatMap((cell, index) => (cell ? [columns[index] ? `${columns[index]}: ${cell}` : cell] : []));
    return blockOf("row", row, named.join("; ")).map((block) => ({ ...block, cells, columns }));
  });
}

function plainText(node: Nodes, source: string, addresses: boolean): string {
  if (node.type === "text") return node.value.replaceAll("\u00a0", " ");
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if (node.type === "break") return "\n";
  if (node.type === "image") return node.alt ?? "";
  if (node.type === "html") return node.value.replace(/<!--[\s\S]*?(?:-->|$)/g, "").replace(/<br ?\/?>/gi, "\n");
  if (!("children" in node)) return "";
  const text = node.children.map((child) => plainText(child, source, addresses)).join("");
  if (node.type === "link" && addresses && !node.url.endsWith(text)) return `${text} (${node.url})`;
  // Markdown takes the name in `__init__.py` for bold text.
  const isDunder = node.type === "strong" && source[node.position?.start.offset ?? 0] === "_" && /^[a-z]+$/.test(text);
  return isDunder ? `__${text}__` : text;
}
