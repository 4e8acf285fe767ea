// The slow and obvious way to read a page's links and headings: parse all of it, and walk the tree.
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { confirmLinks } from "../../../src/site/links/confirm-links.ts";
import { headingIds } from "../../../src/site/links/heading-ids.ts";
import { parsedHeadings, plainHeadings } from "../../../src/site/links/headings.ts";
import { ANY_IDS } from "../../../src/site/links/id-styles.ts";
import { scanLinks } from "../../../src/site/links/scan-links.ts";

const parser = remark().use(remarkGfm);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const textOf = (node) =>
  nodesOf(node)
    .map(({ type, value }) => (type === "text" || type === "inlineCode" ? value : ""))
    .join("");
const isLocal = (url) => url !== "" && !/^[a-z][a-z\d+.-]*:/i.test(url);
const idsOf = (headings) => [...new Set(ANY_IDS.styles.flatMap((style) => headingIds(headings, style, false)))].sort();

export function plainReading(page) {
  const nodes = nodesOf(parser.parse(page.text.slice(page.bodyStart)));
  return {
    urls: nodes
      .flatMap(({ url }) => url ?? [])
      .filter(isLocal)
      .sort(),
    ids: idsOf(nodes.filter(({ type }) => type === "heading").map((node) => [{ kind: "text", value: textOf(node) }])),
  };
}

/** Every link is confirmed, where the check confirms only those that seem broken. */
export async function fastReading(page) {
  const scanned = scanLinks(page.text, page.bodyStart).filter(({ form }) => form === "inline" || form === "definition");
  const confirmed = await confirmLinks(
    page,
    scanned.map((link) => ({ link })),
  );
  return {
    urls: confirmed
      .map(({ link }) => link.url)
      .filter(isLocal)
      .sort(),
    ids: [
      ...new Set([...idsOf(plainHeadings(page)), ...idsOf((await parsedHeadings(page)).map(({ parts }) => parts))]),
    ].sort(),
  };
}
