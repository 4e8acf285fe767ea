import type { Page } from "../page.ts";
import type { Site } from "../site.ts";
import { linkGraph, type ResolvedLink } from "./graph.ts";

export type LinkChecker = (page: Page) => Promise<ResolvedLink[]>;

/** A page's broken links. */
export function linkChecker(site: Site): LinkChecker {
  return async (page) => (await linkGraph(site)).linksOf(page, ({ status }) => status === "broken");
}
