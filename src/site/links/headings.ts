import type { Nodes } from "mdast";
import { closesFence, openingFence } from "../lines.ts";
import { fragmentsOf } from "../markdown/fragments.ts";
import { rangeOf } from "../markdown.ts";
import type { Page, Range } from "../page.ts";
import { withAdmonitionsAsLists } from "../regions/admonitions.ts";

/** A piece of a heading. Generators differ in what they make of each kind. */
export interface HeadingPart {
  readonly kind: "text" | "code" | "html" | "image" | "footnote";
  readonly value: string;
}

export interface ParsedHeading extends Range {
  readonly level: number;
  readonly parts: readonly HeadingPart[];
}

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
export function plainHeadings(page: Page): HeadingPart[][] {
  const headings: HeadingPart[][] = [];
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
      else if (run.opens && line.length < LONGEST_PLAIN && PLAIN_HEADING.test(line)) headings.push(plainParts(line));
    }
    run = { opens: content === "", html: content !== "" && (run.html || (!fence && content[0] === "<")) };
  }
  return headings;
}

function plainParts(line: string): HeadingPart[] {
  const pieces = line
    .replace(/^#+|\*/g, "")
    .trim()
    .split("`");
  return pieces.map((value, index) => ({ kind: index % 2 === 0 ? "text" : "code", value }));
}

function partsOf(node: Nodes): HeadingPart[] {
  if (node.type === "text" || node.type === "html") return [{ kind: node.type, value: node.value }];
  if (node.type === "inlineCode") return [{ kind: "code", value: node.value }];
  if (node.type === "mdxTextExpression") return [{ kind: "text", value: `{${node.value}}` }];
  if (node.type === "image" || node.type === "imageReference") return [{ kind: "image", value: node.alt ?? "" }];
  if (node.type === "footnoteReference") return [{ kind: "footnote", value: node.identifier }];
  const inner = "children" in node ? node.children.flatMap(partsOf) : [];
  return node.type === "mdxJsxTextElement" ? [{ kind: "html", value: "" }, ...inner] : inner;
}

function headingsIn(node: Nodes, shift: number): ParsedHeading[] {
  if (node.type !== "heading")
    return "children" in node ? node.children.flatMap((child) => headingsIn(child, shift)) : [];
  const { start, end } = rangeOf(node);
  return [{ level: node.depth, parts: partsOf(node), start: start + shift, end: end + shift }];
}

/** Every heading, as the parser reads it. */
export async function parsedHeadings(page: Page): Promise<ParsedHeading[]> {
  const suspects = [...page.text.matchAll(MAYBE_HEADING)].map(({ index }) => ({ start: index, end: index + 1 }));
  const headings: ParsedHeading[] = [];
  for await (const { tree, shift } of fragmentsOf(withAdmonitionsAsLists(page), suspects))
    headings.push(...headingsIn(tree, shift));
  return headings;
}
