import { UnreadablePage } from "../core/errors.ts";
import type { Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";

/** So many pages that agree settle a site's habit, and spare reading the rest. */
const ENOUGH = 50;

/** The key that most of a site's pages use for something, if any does. */
export function siteKey(site: Site, keyOf: (page: Page) => string | undefined): string | null {
  const uses = new Map<string, number>();
  for (const path of site.pages) {
    try {
      const key = keyOf(site.page(path));
      if (key === undefined) continue;
      uses.set(key, (uses.get(key) ?? 0) + 1);
      if (uses.get(key) === ENOUGH) break;
    } catch (error) {
      if (!(error instanceof UnreadablePage)) throw error;
    }
  }
  return [...uses].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}
