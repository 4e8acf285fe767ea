// Which pages Hugo builds, and where.
import { isRecord } from "../../core/json.ts";
import { flagAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, nameOf } from "../links/address.ts";
import type { Data } from "../values.ts";
import type { Rules } from "./define.ts";
import type { Content, Settings } from "./hugo-settings.ts";
import { asFolder, expandPermalink, textAt } from "./shared.ts";

export function isPublished(data: Data, setting: Settings): boolean {
  const build = data.build ?? data._build;
  const timeOf = (...keys: string[]): number => Date.parse(keys.map((key) => textAt(data, key)).find(Boolean) ?? "");
  return !(
    (data.draft === true && !flagAt(setting("buildDrafts"))) ||
    data.headless === true ||
    (isRecord(build) && ["never", "link", false].includes(build.render as string | boolean)) ||
    (timeOf("expiryDate", "expirydate") < Date.now() && !flagAt(setting("buildExpired")))
  );
}

export function hugoAddresses(setting: Settings, content: Content): Rules["addressesOf"] {
  const keepsCase = flagAt(setting("disablePathToLower"));
  const permalinks = setting("permalinks");
  const urlize = (path: string): string =>
    (keepsCase ? path : path.toLowerCase())
      .trim()
      .replace(/[^\p{L}\p{N}\p{M}\s./_#+~@-]/gu, "")
      .replace(/-?\s+-?\s*/g, "-");

  return ({ stem, mount, data }) => {
    const suffix = content.languages.find((language) => stem.toLowerCase().endsWith(`.${language}`));
    const top = suffix ? content.routeOf(suffix) : mount.route;
    const url = textAt(data, "url");
    if (url) return expandPermalink(asFolder(url.startsWith("/") ? url : joined(top, url)), {});

    const page = suffix ? stem.slice(0, -suffix.length - 1) : stem;
    const isSection = nameOf(page) === "_index";
    const own = page.replace(/(?:^|\/)_?index$/, "");
    const slug = isSection ? undefined : textAt(data, "slug");
    const section = own.includes("/") || isSection ? (own.split("/")[0] ?? "") : "/";
    const pattern =
      stringAt(permalinks, isSection ? "section" : "page", section) ??
      (isSection ? undefined : stringAt(permalinks, section));
    if (permalinks?.kind === "list") return [];
    if (pattern === undefined) {
      const route = joined(top, urlize(slug ? joined(folderOf(own), slug) : own));
      return [flagAt(setting("uglyURLs")) && !isSection && own !== "" ? `${route}.html` : asFolder(route)];
    }
    const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)/.exec(textAt(data, "date") ?? "") ?? [];
    const [title, name] = [textAt(data, "title")?.replaceAll("/", "-"), nameOf(own)];
    const values = { year, month, day, section, title, slug: slug ?? title, filename: name, contentbasename: name };
    const named = { ...values, slugorfilename: slug ?? name, slugorcontentbasename: slug ?? name };
    const filled = expandPermalink(pattern, named);
    return filled.map((address) => asFolder(joined(top, urlize(address))));
  };
}
