import type { Nodes } from "mdast";
import { fragmentsOf } from "../markdown/fragments.ts";
import { rangeOf } from "../markdown.ts";
import type { Page } from "../page.ts";
import { parsePage } from "../parse-page.ts";
import { firstEndingAfter } from "../ranges.ts";
import type { Link } from "./scan-links.ts";

const NOT_RENDERED = new Set(["code", "inlineCode", "mdxjsEsm", "mdxFlowExpression", "mdxTextExpression"]);
const ADMONITION = /^( *)(?:!!!|\?\?\?|===)(\+?) (?=\S)/gm;
const IN_DIRECTIVE = /(?:\{\{[<%]\s*figure|:::\s*(?:image|code))\s[^\n]*$/;
/** What a page shows as it is, or not at all, though Markdown's parser does not know it. */
const VERBATIM = [
  [/<!--/g, "-->"],
  [/\{%-?\s*raw\s*-?%\}/g, "endraw"],
  [/\{%-?\s*comment\s*-?%\}/g, "endcomment"],
  [/\{%-?\s*highlight\s/g, "endhighlight"],
  [/\{\{<\s*highlight\s/g, "/highlight"],
  [/<script[\s>][^<>]{0,500}>?\s*[^\s<]/g, "</script"],
] as const;

/** The body of an MkDocs admonition or tab is indented like code. As that of a list item, it keeps its offsets. */
export function withAdmonitionsAsLists(page: Page): Page {
  const text = page.text.replace(ADMONITION, "$1-   $2");
  return text === page.text ? page : parsePage(page.path, text);
}

function innermost(node: Nodes, offset: number): Nodes {
  const children: readonly Nodes[] = "children" in node ? node.children : [];
  const child = children[firstEndingAfter(children, offset, rangeOf)];
  return child && rangeOf(child).start <= offset ? innermost(child, offset) : node;
}

function verbatimRanges(text: string): [number, number][] {
  const ranges: [number, number][] = [];
  for (const [opening, closing] of VERBATIM) {
    opening.lastIndex = 0;
    while (opening.test(text)) {
      const end = text.indexOf(closing, opening.lastIndex);
      if (end === -1) break;
      ranges.push([opening.lastIndex, end]);
      opening.lastIndex = end;
    }
  }
  return ranges;
}

/** Whether the parser's node at a link's address shows it to be a link. */
function isRealLink(link: Link, node: Nodes, text: string): boolean {
  if (link.form === "inline") return (node.type === "link" || node.type === "image") && node.url === link.url;
  if (link.form === "definition") return node.type === "definition" && node.url === link.url;
  if (NOT_RENDERED.has(node.type)) return false;
  if (link.form !== "attribute") return true;
  const before = text.slice(Math.max(0, link.start - 1000), link.start);
  if (IN_DIRECTIVE.test(before)) return true;
  return (node.type === "html" || node.type.startsWith("mdxJsx")) && /<[a-z][^<>]*(?<!source ?= ?.)$/i.test(before);
}

/** Keeps those of the scanned links that are links, parsing only the blocks that hold them. */
export async function confirmLinks<Suspect extends { readonly link: Link }>(
  page: Page,
  suspects: readonly Suspect[],
): Promise<Suspect[]> {
  const verbatim = verbatimRanges(page.text);
  const shown = suspects.filter(
    ({ link }) => !verbatim.some(([start, end]) => start <= link.start && link.start < end),
  );
  const confirmed: Suspect[] = [];
  let next = 0;
  const links = shown.map(({ link }) => link);
  for await (const { tree, source, shift } of fragmentsOf(withAdmonitionsAsLists(page), links)) {
    for (let suspect = shown[next]; suspect && suspect.link.start - shift < source.length; suspect = shown[++next]) {
      if (isRealLink(suspect.link, innermost(tree, suspect.link.start - shift), page.text)) confirmed.push(suspect);
    }
  }
  return confirmed;
}
