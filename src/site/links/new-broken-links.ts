import type { Page } from "../page.ts";
import type { Site } from "../site.ts";
import { type LinkChecker, linkChecker } from "./link-checker.ts";

const checkers = new WeakMap<Site, LinkChecker>();

/** The addresses in a page that are broken after an edit, and were not before it. */
export async function newBrokenLinks(before: Page, after: Page, site: Site): Promise<string[]> {
  const check = checkers.get(site) ?? linkChecker(site);
  checkers.set(site, check);
  const brokenIn = async (page: Page): Promise<string[]> =>
    (await check(page)).map(({ link }) => link.url + (link.trailer ?? ""));
  const now = new Set(await brokenIn(after));
  const already = now.size === 0 ? [] : await brokenIn(before);
  return [...now].filter((url) => !already.includes(url));
}
