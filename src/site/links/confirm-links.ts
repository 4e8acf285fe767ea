import type { Nodes } from "mdast";
import { fragmentsOf } from "../markdown/fragments.ts";
import { parseMarkdown, rangeOf } from "../markdown.ts";
import type { Page, Range } from "../page.ts";
import { parsePage } from "../parse-page.ts";
import { firstEndingAfter, overlapping } from "../ranges.ts";
import { withAdmonitionsAsLists } from "../regions/admonitions.ts";
import { withoutCode } from "../verbatim.ts";
import type { Link } from "./scan-links.ts";

const NOT_RENDERED = new Set(["code", "inlineCode", "mdxjsEsm", "mdxFlowExpression", "mdxTextExpression"]);
const IN_DIRECTIVE = /(?:\{\{[<%]\s*figure|:::\s*(?:image|code))\s[^\n]*$/;
/** What a page shows as it is, or not at all, though Markdown's parser does not know it. Each opening gives its end. */
const VERBATIM: readonly (readonly [RegExp, (name: string) => string])[] = [
  [/<!--/g, () => "-->"],
  [/\$\$/g, () => "$$"],
  [/\{%-?\s*(comment|highlight|[\w-]{0,30}(?:code|prettify)[\w-]{0,30})[\s%]/g, (name) => `end${name}`],
  [/\{\{<\s*(highlight|comment|[\w-]{0,30}code[\w-]{0,30})[\s>]/g, (name) => `/${name}`],
  [/<script[\s>][^<>]{0,500}>?\s*[^\s<]/g, () => "</script"],
];
/** Liquid's `raw` stops its own tags, and leaves Markdown's links working. */
const RAW: (typeof VERBATIM)[number] = [/\{%-?\s*raw\s*-?%\}/g, () => "endraw"];
/** As in Pandoc, a formula has no space inside its dollars, and no digit after them. */
const FORMULA = /(?<![\\\w$])\$(?![\s$])[^$\n]{1,300}(?<![\s\\])\$(?![\w$])/g;

function innermost(node: Nodes, offset: number): Nodes {
  const children: readonly Nodes[] = "children" in node ? node.children : [];
  const child = children[firstEndingAfter(children, offset, rangeOf)];
  return child && rangeOf(child).start <= offset ? innermost(child, offset) : node;
}

function rangesBetween(prose: string, [opening, closingOf]: (typeof VERBATIM)[number]): Range[] {
  const ranges: Range[] = [];
  const unclosed = new Set<string>();
  opening.lastIndex = 0;
  for (let match = opening.exec(prose); match && unclosed.size < 10; match = opening.exec(prose)) {
    const closing = closingOf(match[1] ?? "");
    const end = unclosed.has(closing) ? -1 : prose.indexOf(closing, opening.lastIndex);
    if (end === -1) unclosed.add(closing);
    else {
      ranges.push({ start: opening.lastIndex, end });
      opening.lastIndex = end + closing.length;
    }
  }
  return ranges;
}

/** Whether a link is in a comment, a formula or a template's sample. */
function verbatimTest(page: Page): (link: Link) => boolean {
  const prose = withoutCode(page);
  const formulas = [...prose.matchAll(FORMULA)].map(({ index, 0: all }) => ({ start: index, end: index + all.length }));
  const kinds = [formulas, ...VERBATIM.map((kind) => rangesBetween(prose, kind))];
  const raw = rangesBetween(prose, RAW);
  const isTag = ({ form }: Link): boolean => form === "link" || form === "post" || form === "route";
  return (link) => [...kinds, ...(isTag(link) ? [raw] : [])].some((ranges) => overlapping(ranges, link));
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
  if (suspects.length === 0) return [];
  const isVerbatim = verbatimTest(page);
  const shown = suspects.filter(({ link }) => !isVerbatim(link));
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

/** An address with its character references, such as `&eacute;`, decoded. */
export async function withoutEntities(url: string): Promise<string> {
  const { children } = await parseMarkdown(parsePage("link.md", `[a]: <${url}>`));
  return children[0]?.type === "definition" ? children[0].url : url;
}
