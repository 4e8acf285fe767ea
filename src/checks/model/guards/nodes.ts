import type { Nodes } from "mdast";
import { applyEdits } from "../../../site/edits.ts";
import { linkGraph } from "../../../site/links/graph.ts";
import { parseMarkdown, rangeOf } from "../../../site/markdown.ts";
import type { Page } from "../../../site/page.ts";
import { isMdx, parsePage } from "../../../site/parse-page.ts";
import type { Site } from "../../../site/site.ts";

/** Fences whose content a generator puts in the page as it is. */
const RAW_FENCE = /mdx-code-block|\braw\b|=html/;

/** A page with every node of its syntax tree, in the order of the text. */
export interface ParsedPage {
  readonly page: Page;
  readonly nodes: readonly Nodes[];
}

/** As the site's generator reads it. The parser goes by the extension, so a `.md` page that is MDX is given that one. */
export async function parsed(given: Page, site: Site): Promise<ParsedPage> {
  const { path, text, frontMatter } = given;
  const project = (await linkGraph(site)).projectOf(path);
  const isMisnamed = !isMdx(given) && project.compilesAsMdx({ data: frontMatter?.data ?? {} });
  const page = isMisnamed ? parsePage(path.replace(/\w+$/, "mdx"), text) : given;
  return { page, nodes: flatten(await parseMarkdown(page)) };
}

/** Indented code stays, as some generators show it as text with live markup. */
export function withoutCode({ page: { text }, nodes }: ParsedPage): string {
  const isInert = (node: Nodes): boolean =>
    node.type === "inlineCode" ||
    (node.type === "code" && /[`~]/.test(text.charAt(rangeOf(node).start)) && !RAW_FENCE.test(node.lang ?? ""));
  return applyEdits(
    text,
    nodes.filter(isInert).map((node) => ({ ...rangeOf(node), text: " " })),
  );
}

function flatten(node: Nodes): Nodes[] {
  return "children" in node ? [node, ...node.children.flatMap(flatten)] : [node];
}
