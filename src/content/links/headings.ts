import type { Nodes } from "mdast";
import { splitBlocks } from "../markdown/blocks.ts";
import { fragmentsOf } from "../markdown/fragments.ts";
import type { Page } from "../page.ts";
import { isMdx } from "../parse-page.ts";
import { withAdmonitionsAsLists } from "./confirm-links.ts";

/** A heading whose text needs no parser: no markup but simple code spans and underscores inside words. */
const PLAIN_HEADING =
  /#{1,6} +((?:[^\r\n\\`*_[\]<&~#{]|(?<=[a-z\d])_(?=[a-z\d])|`[^\s`](?:[^\r\n`]*[^\s`])?`(?!`))+)(?=[\r\n]|$)/iy;
const MAYBE_HEADING = /#[ \t]|^[ \t>]*(?:=+|-+)[ \t]*$/gm;

/** Some of a page's headings, found without the parser: those that open a top-level block and are plain. */
export function plainHeadings(page: Page): string[] {
  if (isMdx(page)) return [];
  return splitBlocks(page).flatMap(({ start }) => {
    PLAIN_HEADING.lastIndex = start;
    return PLAIN_HEADING.exec(page.text)?.[1]?.trim().replaceAll("`", "") ?? [];
  });
}

function textOf(node: Nodes): string {
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  if (node.type === "mdxTextExpression") return `{${node.value}}`;
  return "children" in node ? node.children.map(textOf).join("") : "";
}

function headingsIn(node: Nodes): string[] {
  if (node.type === "heading") return [textOf(node)];
  return "children" in node ? node.children.flatMap(headingsIn) : [];
}

/** The text of every heading, as the parser reads it. */
export async function parsedHeadings(page: Page): Promise<string[]> {
  const suspects = [...page.text.matchAll(MAYBE_HEADING)].map(({ index }) => ({ start: index, end: index + 1 }));
  const headings: string[] = [];
  for await (const { tree } of fragmentsOf(withAdmonitionsAsLists(page), suspects)) headings.push(...headingsIn(tree));
  return headings;
}
