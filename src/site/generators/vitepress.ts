import picomatch from "picomatch";
import { entriesOf, findAll, nodeAt, stringAt, stringsAt } from "../config-files/tree.ts";
import { joined, MARKDOWN, namesFile, within } from "../links/address.ts";
import { ANY_IDS, VUE_STYLE, withoutEmoji } from "../links/id-styles.ts";
import { routePattern } from "../links/redirects/route-pattern.ts";
import { vitePressMenus } from "../menus/vitepress.ts";
import { defineGenerator, type LinkRequest, type Lookup } from "./define.ts";
import { asHtml, atRoot, basePath, IMAGE } from "./shared.ts";

export const vitePress = defineGenerator({
  name: "VitePress",
  markers: [".vitepress/config.*", ".vitepress/config/index.*"],
  rules(project) {
    const { config, site, pathOf } = project;
    const source = pathOf(stringAt(config, "srcDir") ?? "");
    const base = basePath(stringAt(config, "base"));
    const rewrites = nodeAt(config, "rewrites");
    const patterns = entriesOf(rewrites).map(({ key, value }) => routePattern(key.value, stringAt(value) ?? ""));
    const isRead = config?.kind === "map" || entriesOf(config).length > 0;
    const isKnown = isRead && (rewrites === undefined || patterns.length > 0);
    const isExcluded = picomatch(stringsAt(config, "srcExclude"));
    const dynamic = site.pages.flatMap((page) => (page.includes("[") ? (within(source, page) ?? []) : []));
    const hasOwnSlugs = findAll(nodeAt(config, "markdown", "anchor"), "slugify").length > 0 || !isKnown;

    function lookUp({ path, form, beside }: LinkRequest): Lookup {
      const isAbsolute = path.startsWith("/");
      // Vite bundles an image from wherever it is.
      if (IMAGE.test(path))
        return {
          files: isAbsolute ? [joined(source, `public${path}`), joined(source, path)] : [beside],
          address: isAbsolute ? path : undefined,
        };
      if (form === "attribute")
        return { address: path, doubtful: namesFile(path) && !MARKDOWN.test(path) ? [beside] : [] };
      const address = (isAbsolute && base ? `/${base}` : "") + path.replace(/\.md$/, ".html");
      return { address, doubtful: isKnown ? [] : [beside] };
    }

    return {
      mounts: [{ folder: source, route: "", guessed: !isKnown }],
      statics: atRoot(joined(source, "public")),
      servesFiles: false,
      base,
      needsBase: true,
      isExact: isKnown,
      // Its own build fails on any such link.
      isWholeSite: isKnown && nodeAt(config, "ignoreDeadLinks")?.kind !== "list",
      aliasKeys: [],
      ids: hasOwnSlugs
        ? { ...ANY_IDS, isCertain: false }
        : { styles: [{ ...VUE_STYLE, show: withoutEmoji }], isCertain: true },
      isPage: (path) => path.endsWith(".md"),
      isPublished: ({ path }) => !isExcluded(within(source, path) ?? path),
      addressesOf({ stem }) {
        const rewritten = patterns.map((pattern) => pattern(`${stem}.md`)).find(Boolean);
        const own = asHtml(rewritten?.replace(MARKDOWN, "") ?? stem);
        // A function that rewrites paths most often drops the default language's folder.
        return isKnown ? [own] : [own, own.replace(/^[^/]+\//, "")];
      },
      menus: () => vitePressMenus(project, source),
      lookUp,
      mayGenerate: (route) =>
        /^(?:404|sitemap\.xml|llms.*\.txt|.*\.rss)$/.test(route) ||
        dynamic.some((page) => route.startsWith(page.slice(0, page.indexOf("[")))),
    };
  },
});
