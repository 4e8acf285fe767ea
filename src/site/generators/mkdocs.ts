import { readConfigFile } from "../config-files/read.ts";
import { entriesOf, flagAt, itemsOf, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import { joined, MARKDOWN, nameOf, namesFile, splitAddress, within } from "../links/address.ts";
import { isPartial } from "../links/partials.ts";
import { type Redirect, redirectsInMap } from "../links/redirects/redirect.ts";
import { mkDocsMenus } from "../menus/mkdocs.ts";
import { mkDocsWriter } from "../redirect-writers/generators.ts";
import { defineGenerator, type LinkRequest, type Lookup } from "./define.ts";
import { mkDocsIds } from "./mkdocs-ids.ts";
import { asFolder, asHtml, atRoot, basePath, withoutIndex } from "./shared.ts";

/** Plugins that make folders of pages while the site is built. */
const ADDS_PAGES =
  /gen-files|autoapi|api-autonav|mkapi|monorepo|multirepo|typedoc|openapi|doxy|gallery|simple|projects|exporter/;
const FINDS_BY_NAME = /autolinks|ezlinks|roamlinks|obsidian/;
const ALWAYS_EXCLUDED = /(?:^|\/)\.[^/]|^templates\//;
const LANGUAGE_SUFFIX = /^(.*)\.([a-z]{2}(?:[-_][a-z]{2,4})?)$/i;

/** Plugins and extensions are a list of names, some with options, or a map. */
function byName(node: MaybeNode): Map<string, MaybeNode> {
  return new Map(
    itemsOf(node).flatMap((item): [string, MaybeNode][] =>
      item.kind === "string" ? [[item.value, undefined]] : entriesOf(item).map(({ key, value }) => [key.value, value]),
    ),
  );
}

export const mkDocs = defineGenerator({
  name: "MkDocs",
  markers: ["mkdocs.yml", "mkdocs.yaml", "properdocs.yml"],
  async rules({ config, files, site, pathOf }) {
    const parentFile = stringAt(config, "INHERIT");
    const parent = parentFile === undefined ? undefined : await readConfigFile(site.files, pathOf(parentFile));
    const setting = (...keys: string[]): MaybeNode => nodeAt(config, ...keys) ?? nodeAt(parent, ...keys);
    const named = (key: string): Map<string, MaybeNode> =>
      new Map([...byName(nodeAt(parent, key)), ...byName(nodeAt(config, key))]);
    const docs = pathOf(stringAt(setting("docs_dir")) ?? "docs");
    const plugins = named("plugins");
    const hasPlugin = (pattern: RegExp): boolean => [...plugins.keys()].some((name) => pattern.test(name));
    const hasHooks = setting("hooks") !== undefined;
    const addsPages = hasHooks || hasPlugin(ADDS_PAGES) || config === undefined;
    const blog = hasPlugin(/blog$/) ? (stringAt(plugins.get("blog"), "blog_dir") ?? "blog") : null;
    const isBlog = (route: string): boolean => blog !== null && within(joined("", blog), route) !== null;
    const i18n = plugins.get("i18n");
    const main = itemsOf(nodeAt(i18n, "languages")).find((language) => flagAt(language, "default"));
    const language = i18n && (stringAt(main, "locale") ?? stringAt(i18n, "default_language") ?? "en");
    const excluded = ["exclude_docs", "draft_docs"].flatMap((key) => stringAt(setting(key)) ?? []);
    const exclusions = excluded.length > 0 ? (await import("ignore")).default().add(excluded.join("\n")) : null;
    const isExcluded = (path: string): boolean => ALWAYS_EXCLUDED.test(path) || (exclusions?.ignores(path) ?? false);
    const readsAbsolute = [[], ["links"]].some(
      (keys) => stringAt(setting("validation", ...keys, "absolute_links")) === "relative_to_docs",
    );
    const siteUrl = stringAt(setting("site_url"));

    /** With the i18n plugin, a link reaches the page's own language, or else the default one. */
    function inEachLanguage(place: string, from: string): string[] {
      if (language === undefined) return [place];
      const suffixed = (code: string): string => place.replace(/(?=\.\w+$)/, `.${code}`);
      const own = LANGUAGE_SUFFIX.exec(from.replace(MARKDOWN, ""))?.[2];
      const inDefaultFolder = joined(docs, (within(docs, place) ?? "").replace(/^[^/]+/, language));
      return [...(own ? [suffixed(own)] : []), place, suffixed(language), inDefaultFolder];
    }

    function lookUp({ path, form, from, beside }: LinkRequest): Lookup {
      const isAbsolute = path.startsWith("/");
      if (form === "attribute" || (isAbsolute && !readsAbsolute))
        return { address: path, doubtful: hasHooks && !isAbsolute ? [beside] : [] };
      const place = isAbsolute ? joined(docs, path) : beside;
      const places = within(docs, place) === null ? [] : inEachLanguage(place, from);
      const doubtful = [...(hasPlugin(FINDS_BY_NAME) ? files.named(nameOf(path)) : []), ...(addsPages ? [place] : [])];
      return { files: places, address: MARKDOWN.test(path) ? undefined : path, doubtful };
    }

    function addressOf(stem: string): string {
      const [, plain = stem, code = ""] = (language && LANGUAGE_SUFFIX.exec(stem)) || [];
      const own = joined(code, plain).replace(new RegExp(`^${language ?? "/"}/`), "");
      const page = own.replace(/(?<=^|\/)README$/, "index");
      return flagAt(setting("use_directory_urls")) === false ? asHtml(page) : asFolder(withoutIndex(page));
    }

    const asFiles = (redirect: Redirect): Redirect => ({
      ...redirect,
      from: `/${addressOf(redirect.from.replace(MARKDOWN, ""))}`,
      fromFile: joined(docs, redirect.from),
      toFile: redirect.to.includes("://") ? undefined : joined(docs, splitAddress(redirect.to).path),
    });

    return {
      mounts: atRoot(docs),
      statics: atRoot(pathOf(stringAt(setting("theme", "custom_dir")) ?? "overrides")),
      base: basePath(siteUrl),
      needsBase: true,
      isExact: config !== undefined,
      isWholeSite: siteUrl !== undefined && !addsPages && !hasPlugin(/mike/) && !setting("extra", "version"),
      aliasKeys: [],
      defaultLanguage: language,
      ids: mkDocsIds(named("markdown_extensions"), hasHooks),
      isPage: (path) => MARKDOWN.test(path) || (path.endsWith(".ipynb") && hasPlugin(/jupyter|notebook/)),
      isPartial: (path) => isPartial(within(docs, path) ?? path),
      isPublished: ({ path }) => !isExcluded(within(docs, path) || "."),
      addressesOf: ({ stem }) => (isBlog(stem) && stem.includes("posts/") ? [] : [addressOf(stem)]),
      lookUp,
      mayGenerate: (route) =>
        /^(?:404|search|sitemap\.xml|feed_\w+\.\w+|llms.*)$|^assets\/(?:stylesheets|javascripts)\//.test(route) ||
        (isBlog(route) && !namesFile(route) && !route.includes("posts/")) ||
        (addsPages && route.includes("/") && !files.isFolder(joined(docs, `${route}/..`))),
      fallbackOf: (route) => (language ? /^[a-z]{2}(?:[-_]\w+)?\/(.*)/i.exec(route)?.[1] : undefined),
      menus: () => mkDocsMenus(setting, docs, [...plugins.keys()]),
      redirectWriter: plugins.has("redirects") ? mkDocsWriter(plugins.get("redirects"), docs) : undefined,
      redirectAdvice: "install mkdocs-redirects, list it under plugins beside search",
      redirects: () => redirectsInMap(nodeAt(plugins.get("redirects"), "redirect_maps")).map(asFiles),
    };
  },
});
