import type { Nodes } from "mdast";
import { closesFence, openingFence } from "../lines.ts";
import { fragmentsOf } from "../markdown/fragments.ts";
import type { Page } from "../page.ts";

import { withAdmonitionsAsLists } from "./confirm-links.ts";

const WORDS = String.raw`(?:[^\r\n\\\x60*_[\]<&~#{]|(?<=[a-z\d])_(?=[a-z\d]))`;
const CODE = String.raw`\x60[^\s\x60*](?:[^\r\n\x60*]*[^\s\x60*])?\x60(?!\x60)`;
/** A heading whose text needs no parser: no markup but simple code spans, in italics or not. */
const PLAIN_HEADING = new RegExp(String.raw`^#{1,6} (?:${WORDS}|${CODE}|(?<= )\*${CODE}\*(?= |$))+$`, "i");
const LONGEST_PLAIN = 300;
const MAYBE_HEADING = /#[ \t]|^[ \t>]*(?:=+|-+)[ \t]*$/gm;
/** HTML that runs on over blank lines. */
const RAW_HTML = /^<(?:pre|script|style|textarea|\?|!(?!--.*-->))/i;

/**
 * Some of a page's headings, found without the parser: the plain ones at the margin after a blank line.
 * It stops where only the parser can tell what is code.
 */
export function plainHeadings(page: Page): string[] {
  const headings: string[] = [];
  let fence: { marks: string; indented: boolean; inHtml: boolean } | null = null;
  let run = { opens: true, html: false };
  for (const line of page.text.slice(page.bodyStart).split(/\r\n?|\n/)) {
    const content = line.trimStart();
    const indent = line.length - content.length;
    const mayFence = indent < 4 && !line.startsWith("\t");
    if (fence) {
      if (content === "" ? fence.inHtml : fence.indented && indent === 0 && !closesFence(content, fence.marks)) break;
      if (mayFence && closesFence(content, fence.marks)) {
        if (fence.indented && indent === 0) break;
        fence = null;
      }
    } else if (mayFence) {
      const marks = openingFence(content);
      if (marks) fence = { marks, indented: indent > 0, inHtml: run.html };
      else if (RAW_HTML.test(content)) break;
      else if (run.opens && line.length < LONGEST_PLAIN && PLAIN_HEADING.test(line))
        headings.push(line.replace(/^#+|[`*]/g, "").trim());
    }
    run = { opens: content === "", html: content !== "" && (run.html || (!fence && content[0] === "<")) };
  }
  return headings;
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
