// Finds the links to an id without resolving every link of the site, which takes several times as long.
import { createCache } from "../../core/cache.ts";
import { groupBy, unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { memoize } from "../../core/lazy.ts";
import { detached } from "../../core/text.ts";
import type { Site } from "../site.ts";
import { splitAddress } from "./address.ts";
import { skeleton } from "./heading-ids.ts";
import { type Link, scanLinks } from "./scan-links.ts";

/** A campaign opens the site again after each merge, and few pages have changed by then. */
const keysByContent = createCache<readonly string[]>(250_000);

/** What an id has in common with its other styles and its numbered repeats. */
export function idKey(id: string): string {
  return skeleton(id).replace(/\d+$/, "");
}

/** Null if the link has no anchor. */
export function idKeyOf({ url, trailer = "" }: Link): string | null {
  return trailer || url.includes("#") ? idKey(splitAddress(url + trailer).fragment) : null;
}

/** By `idKey`, the pages that seem to link to such an id, in any page. */
export const pagesByLinkedId = memoize((site: Site): ReadonlyMap<string, readonly string[]> => {
  function keysIn(path: string): string[] {
    const page = ifReadable(() => site.page(path));
    return page
      ? unique(scanLinks(page.text, page.bodyStart).flatMap((link) => idKeyOf(link) ?? [])).map(detached)
      : [];
  }
  return groupBy(site.pages, (path) => {
    const id = site.files.idOf?.(path);
    return id === undefined ? keysIn(path) : (keysByContent.get(id) ?? keysByContent.set(id, keysIn(path)));
  });
}, new WeakMap());
