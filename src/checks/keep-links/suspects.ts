// Most fixes change only words. Telling that from the text alone spares them the link graph.
import type { NewFile } from "../../site/changes.ts";
import { scanLinks } from "../../site/links/scan-links.ts";
import { isPagePath } from "../../site/open-site.ts";
import type { Page } from "../../site/page.ts";
import { parsePage } from "../../site/parse-page.ts";
import type { Site } from "../../site/site.ts";

/** A line that may give a page an id: a heading, a defined term, a label, an attribute, a tag or an include. */
const GIVES_ID =
  /^.*(?:#[ \t]|\b(?:id|name) ?=|\)=|\{[#:{%]|\[!(?:INCLUDE|include)|--8<--|<[A-Z]|<h\d|\[\^).*|^#.*|^.+\r?\n\s*(?:==|--|: )/gm;

/** It adds nothing to an id, unless it is an include's. */
const LINK_ADDRESS = /\]\([^)\s]*\)(?!\])|\shref="[^"]*"/g;

/** Whether a link that is written in the file may be broken by its change. */
export function mayAffectLinksIn(site: Site, file: NewFile): boolean {
  if (file.content === null || !isPagePath(file.path, site.config)) return false;
  const addressesIn = ({ text, bodyStart }: Page): string[] =>
    scanLinks(text, bodyStart).map(({ url, trailer = "" }) => url + trailer);
  return file.from !== file.path || differs(site, file, addressesIn);
}

/** Whether a link that leads to the file may be broken by its change. */
export function mayAffectLinksTo(site: Site, file: NewFile): boolean {
  if (file.from === null) return false;
  if (!isPagePath(file.from, site.config)) return file.from !== file.path || file.content === null;
  // Front matter can set a page's address, or unpublish it.
  const frontMatterOf = ({ text, bodyStart }: Page): string[] => [text.slice(0, bodyStart)];
  return file.from !== file.path || differs(site, file, frontMatterOf) || mayChangeIds(site, file);
}

export function mayChangeIds(site: Site, file: NewFile): boolean {
  return differs(site, file, ({ text, bodyStart }) =>
    (text.slice(bodyStart).match(GIVES_ID) ?? []).map((line) => line.replace(LINK_ADDRESS, "")),
  );
}

function differs(site: Site, { from, path, content }: NewFile, partsOf: (page: Page) => readonly string[]): boolean {
  if (from === null || content === null || !isPagePath(from, site.config)) return true;
  return partsOf(site.page(from)).join("\n") !== partsOf(parsePage(path, content.toString())).join("\n");
}
