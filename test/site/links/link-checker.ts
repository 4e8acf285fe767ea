import { linkGraph } from "../../../src/site/links/graph.ts";

/** Gives a page's broken links. */
export function linkChecker(site) {
  return async (page) => (await linkGraph(site)).linksOf(page, ({ status }) => status === "broken");
}
