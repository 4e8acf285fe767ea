import { isDeepStrictEqual } from "node:util";
import { ifReadable } from "../../core/errors.ts";
import type { NewFile } from "../changes.ts";
import type { Page } from "../page.ts";
import { decodePage } from "../parse-page.ts";
import type { Site } from "../site.ts";
import { MARKDOWN, within, withoutExtension } from "./address.ts";
import type { Layout } from "./layout.ts";

/** Front matter that says where other addresses lead. */
const ROUTING_KEY = /redirect|cascade|pagination|outputs|^(?:url|slug|permalink|uid|id)$/i;

/** Whether a site's layout still holds after one file's change. Working it out again reads every page. */
export function keepsLayout({ path, from, content }: NewFile, site: Site, { projects }: Layout): boolean {
  // A `SUMMARY.md` decides which pages are built.
  if (from !== path || content === null || !MARKDOWN.test(path) || path.endsWith("SUMMARY.md")) return false;
  const project = projects.of(path);

  function routingOf({ frontMatter }: Page): unknown[] {
    const data = frontMatter?.data ?? {};
    const addresses = project.mounts.flatMap((mount) => {
      const rest = within(mount.folder, path);
      return rest === null ? [] : project.addressesOf({ path, mount, stem: withoutExtension(rest), data });
    });
    const keys = Object.entries(data).filter(([key]) => ROUTING_KEY.test(key) || project.aliasKeys.includes(key));
    return [addresses, keys, project.isPublished({ path, data })];
  }

  const isSame = () => isDeepStrictEqual(routingOf(site.page(path)), routingOf(decodePage(path, Buffer.from(content))));
  return ifReadable(isSame) ?? false;
}
