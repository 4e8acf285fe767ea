import { itemsOf, nodeAt, stringAt, stringsAt } from "../config-files/tree.ts";
import { folderOf, joined, MARKDOWN, nameOf, within } from "../links/address.ts";
import { GITHUB_STYLE, KRAMDOWN_STYLE, withSmartDashes } from "../links/id-styles.ts";
import { templateMenus } from "../menus/data-files.ts";
import { aliasWriter } from "../redirect-writers/aliases.ts";
import { defineGenerator, type LinkRequest, type Lookup, type SourcePage } from "./define.ts";
import { asFolder, asHtml, atRoot, basePath, expandPermalink, lookUpAddress, textAt, withoutIndex } from "./shared.ts";

const STYLES: Readonly<Record<string, string>> = {
  date: "/:categories/:year/:month/:day/:title:output_ext",
  pretty: "/:categories/:year/:month/:day/:title/",
  none: "/:categories/:title:output_ext",
};
const POST = /^(\d{4})-(\d\d)-(\d\d)-(.*)/;
const IN_COLLECTION = /^(?:(.*)\/(?=_posts\/))?_([^/]+)\/(.*)/;

export const jekyll = defineGenerator({
  name: "Jekyll",
  markers: ["_config.yml", "_config.yaml", "_config.toml"],
  rules(project) {
    const { config, configText, files, pathOf } = project;
    // Hexo and Jupyter Book have a file of the same name.
    if (nodeAt(config, "source_dir") || files.exact(pathOf("_toc.yml"))) return null;
    const source = pathOf(stringAt(config, "source") ?? "");
    const roots = [...new Set([joined(source, stringAt(config, "collections_dir") ?? ""), source])];
    const permalink = stringAt(config, "permalink") ?? "date";
    const style = STYLES[permalink] ?? permalink;
    const base = basePath(stringAt(config, "baseurl"));
    const included = stringsAt(config, "include");

    const defaultPermalink = (path: string, type: string): string | undefined =>
      itemsOf(nodeAt(config, "defaults"))
        .filter((each) => within(joined(source, stringAt(each, "scope", "path") ?? ""), path) !== null)
        .filter((each) => (stringAt(each, "scope", "type") ?? type) === type)
        .map((each) => stringAt(each, "values", "permalink"))
        .findLast(Boolean);

    function addressesOf({ path, stem, data }: SourcePage): string[] {
      const [, above = "", folder, rest = stem] = IN_COLLECTION.exec(stem) ?? [];
      const collection =
        folder && (nodeAt(config, "collections", folder) || !included.includes(`_${folder}`)) ? folder : undefined;
      const given =
        textAt(data, "permalink") ??
        defaultPermalink(path, collection ?? "pages") ??
        stringAt(config, "collections", collection ?? "", "permalink");
      if (given === undefined && collection === undefined) {
        const own = style.endsWith("/") ? asFolder(withoutIndex(stem)) : asHtml(stem);
        return /(?:^|\/)readme$/i.test(stem) ? [asFolder(folderOf(stem)), own] : [own];
      }
      const [, year, month, day, name = nameOf(rest)] = POST.exec(nameOf(rest)) ?? [];
      const title = textAt(data, "slug") ?? name;
      const named = [above, data.categories ?? data.category ?? []].flat().join(" ");
      const categories = named.trim().toLowerCase().split(/\s+/).join("/");
      const own = collection ? rest : folderOf(stem);
      const values = {
        year,
        month,
        day,
        name,
        basename: name,
        title,
        slug: title,
        categories,
        collection,
        path: own,
        output_ext: ".html",
      };
      const usual = collection === "posts" ? style : `/:collection/:path${style.endsWith("/") ? "/" : ":output_ext"}`;
      return expandPermalink(given ?? usual, values);
    }

    function lookUp(request: LinkRequest): Lookup {
      const { path, form, beside } = request;
      if (form === "link") return { files: roots.map((root) => joined(root, path)) };
      if (form === "post") {
        const posts = [".md", ".markdown", ".html"].flatMap((ending) => files.named(nameOf(path) + ending));
        return { files: [...posts, joined(source, `_posts/${path}.md`)] };
      }
      if (form === "route") return { address: base ? `/${base}${path}` : path };
      // GitHub Pages rewrites links to source files.
      return MARKDOWN.test(path)
        ? { files: [path.startsWith("/") ? joined(source, path) : beside] }
        : lookUpAddress(request);
    }

    return {
      mounts: atRoot(...roots),
      statics: [],
      base,
      tags: ["link", "post"],
      aliasKeys: ["redirect_from"],
      ids: {
        styles: [{ ...GITHUB_STYLE, show: withSmartDashes }, GITHUB_STYLE, KRAMDOWN_STYLE],
        isCertain: true,
      },
      isPublished: ({ path, data }) => data.published !== false && !path.includes("_drafts/"),
      addressesOf,
      menus: () => templateMenus(project),
      redirectWriter: configText.includes("jekyll-redirect-from") ? aliasWriter("redirect_from") : undefined,
      redirectAdvice: "add the plugin jekyll-redirect-from",
      lookUp,
    };
  },
});
