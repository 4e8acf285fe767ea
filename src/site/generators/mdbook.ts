import { entriesOf, flagAt, nodeAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, splitAddress } from "../links/address.ts";
import type { IdStyle } from "../links/heading-ids.ts";
import { withSmartDashes } from "../links/id-styles.ts";
import { redirectsInMap } from "../links/redirects/redirect.ts";
import { scanLinks } from "../links/scan-links.ts";
import { MARKDOWN_MENUS } from "../menus/menu.ts";
import { mdBookWriter } from "../redirect-writers/generators.ts";
import { defineGenerator } from "./define.ts";
import { asHtml, atRoot, basePath } from "./shared.ts";

const slug = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/\s/g, "-")
    .replace(/[^\p{Alphabetic}\p{N}_-]/gu, "");

export const mdBook = defineGenerator({
  name: "mdBook",
  markers: ["book.toml"],
  rules({ config, files, pathOf }) {
    const source = pathOf(stringAt(config, "book", "src") ?? "src");
    const html = nodeAt(config, "output", "html");
    const siteUrl = stringAt(html, "site-url");
    const listed = scanLinks(files.textOf(joined(source, "SUMMARY.md")), 0);
    const chapters = new Set(listed.map(({ url }) => joined(source, splitAddress(url).path)));
    const [firstChapter] = chapters;
    const preprocessors = entriesOf(nodeAt(config, "preprocessor")).map(({ key }) => key.value);
    const listsAll = chapters.size > 0 && !preprocessors.some((name) => /summary|gen/.test(name));
    const style: IdStyle = {
      slug,
      show(part) {
        if (part.kind === "footnote") return "1";
        return flagAt(html, "smart-punctuation") === false ? undefined : withSmartDashes(part);
      },
    };
    return {
      mounts: atRoot(source),
      statics: [],
      base: basePath(siteUrl),
      needsBase: true,
      isExact: true,
      isWholeSite: siteUrl !== undefined,
      aliasKeys: [],
      ids: { styles: [style], isCertain: true },
      isPage: (path) => path.endsWith(".md"),
      isPartial: (path) => listsAll && !chapters.has(path) && path !== joined(source, "SUMMARY.md"),
      isPublished: ({ path }) => !listsAll || chapters.has(path),
      // The first chapter is also the home page.
      addressesOf: ({ path, stem }) => [
        asHtml(stem.replace(/(?<=^|\/)readme$/i, "index")),
        ...(path === firstChapter && folderOf(stem) === "" ? [""] : []),
      ],
      lookUp: ({ path, from, beside }) =>
        from === joined(source, "SUMMARY.md") ? { files: [beside] } : { address: path.replace(/\.md$/, ".html") },
      mayGenerate: (route) => /^(?:print|toc|404|favicon\.\w+|)$/.test(route),
      menus: () => ({ ...MARKDOWN_MENUS, isComplete: listsAll, decidesBuild: true }),
      redirectWriter: mdBookWriter(config, pathOf("book.toml")),
      redirects: () => redirectsInMap(nodeAt(html, "redirect")),
    };
  },
});
