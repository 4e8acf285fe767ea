import { posix } from "node:path";
import type { Site } from "../../site/site.ts";
import { capturesIn, type IncludeSyntax, nearestFile, rangesIn } from "./syntax.ts";

const INCLUDE = /(?<!\\)\{\{\s*#(?:include|rustdoc_include|playground)\s+([^\s:}]+)(?::([^\s}]*))?[^}]*\}\}/g;

/** mdBook expands these before it reads any Markdown, so they count in code blocks too. */
export const mdBook: IncludeSyntax = {
  cue: /\{\{\s*#(?:include|rustdoc_include|playground)\s/,
  includesIn: (lines) =>
    lines.flatMap((line) =>
      [...line.text.matchAll(INCLUDE)].map(([, path = "", part = ""]) => ({
        line,
        path,
        ...(/^\d*(?::\d*)?$/.test(part)
          ? { ranges: rangesIn(part.replace(/^:/, "1:")) }
          : { region: part.split(":")[0] }),
      })),
    ),
  placesOf: (path, page, site) =>
    isInBook(site, page) && !path.startsWith("/") ? [posix.join(posix.dirname(page), path)] : [],
  regionsIn: (text) => capturesIn(text, /ANCHOR:\s*([\w-]+)/g),
};

/** A page beside `book.toml`, such as a guide for contributors, is not built. */
function isInBook(site: Site, page: string): boolean {
  const book = nearestFile(site, page, ["SUMMARY.md", "book.toml"]);
  return book !== null && book.path !== posix.join(posix.dirname(page), "book.toml");
}
