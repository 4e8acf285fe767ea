import { entriesOf, flagAt, itemsOf, nodeAt, stringAt, stringsAt } from "../config-files/tree.ts";
import { folderOf, joined, MARKDOWN, nameOf, within, withoutExtension } from "../links/address.ts";
import { isPartial } from "../links/partials.ts";
import { dataMenuEntries } from "../menus/data-files.ts";
import { GENERATED_MENUS } from "../menus/menu.ts";
import { hugoWriter } from "../redirect-writers/aliases.ts";
import { defineGenerator, type Mount, type ProjectSource } from "./define.ts";
import { hugoAddresses, isPublished } from "./hugo-addresses.ts";
import { hugoIds } from "./hugo-ids.ts";
import { hugoLookUp } from "./hugo-links.ts";
import { contentOf, type Settings, settingsOf } from "./hugo-settings.ts";
import { atRoot, basePath } from "./shared.ts";

const BUILT_IN = /(?:^|\/)(?:index\.\w+|sitemap\.xml|robots\.txt|llms[\w-]*\.txt|404|_print(?:\/.*)?|page\/\d+)$/;
/** An index page that lists released versions, whose pages other repositories add. */
const LISTS_VERSIONS = /\]\((\/[^)\s]*\/v?\d+(?:\.\d+)+)\/?\)/g;

function staticsOf(setting: Settings, themes: readonly string[], { pathOf }: ProjectSource): Mount[] {
  const mounted = itemsOf(nodeAt(setting("module"), "mounts")).flatMap((mount) => {
    const target = stringAt(mount, "target") ?? "";
    const route = within("static", target) ?? within("assets", target);
    return route === null ? [] : [{ folder: pathOf(stringAt(mount, "source") ?? ""), route }];
  });
  const own = [...stringsAt(setting("staticDir")), "static", "assets"].map(pathOf);
  return [...atRoot(...own, ...themes.map((theme) => `${theme}/static`)), ...mounted];
}

export const hugo = defineGenerator({
  name: "Hugo",
  markers: [
    "hugo.*",
    "config/_default/hugo.*",
    "config/_default/config.*",
    "config.toml",
    "config.yaml",
    "config.yml",
    "content/_index.md",
    "content/en/_index.md",
  ],
  async rules(source) {
    const { files, folder, configFiles, site, pathOf } = source;
    const setting = await settingsOf(source);
    // Many tools have a `config.toml`, and Zola has `_index.md` too.
    const hasOwnMarker = configFiles.some((path) => !/^config\./.test(within(folder, path) ?? ""));
    if (setting("base_url") || !(hasOwnMarker || setting("baseURL")) || folder.endsWith("_default")) return null;

    const content = contentOf(setting, source);
    const themes = stringsAt(setting("theme")).map((name) =>
      pathOf(`${stringAt(setting("themesDir")) ?? "themes"}/${name}`),
    );
    const imports = itemsOf(nodeAt(setting("module"), "imports"));
    const hasConfig = configFiles.some((path) => !MARKDOWN.test(path));
    const hasUnseenTheme = !hasConfig || imports.length > 0 || !themes.every(files.isFolder);
    const placesOf = (route: string): string[] =>
      content.mounts.flatMap((mount) =>
        [within(mount.route, route) ?? []].flat().map((rest) => joined(mount.folder, rest)),
      );
    const isShared = files
      .named("_index.md")
      .some((index) =>
        [...files.textOf(index).matchAll(LISTS_VERSIONS)].some(
          ([, route = ""]) => !placesOf(joined("", route)).some(files.isFolder),
        ),
      );
    const imported = imports
      .flatMap((each) => itemsOf(nodeAt(each, "mounts")))
      .flatMap((mount) => within("content", stringAt(mount, "target") ?? "") ?? []);
    const taxonomies = setting("taxonomies")
      ? entriesOf(setting("taxonomies")).map(({ value }) => stringAt(value))
      : ["tags", "categories"];
    const outputNames = entriesOf(setting("outputFormats")).map(({ value }) => stringAt(value, "baseName"));
    const adapted = files.named("_content.gotmpl").map(folderOf);
    const isResource = (path: string): boolean =>
      !/^_?index\./.test(nameOf(path)) &&
      site.has(joined(folderOf(path), "index.md")) &&
      !content.mounts.some((mount) => mount.folder === folderOf(path));

    function mayGenerate(route: string): boolean {
      const [first = "", ...others] = route.split("/");
      const local = content.languages.includes(first) ? others.join("/") : route;
      const places = placesOf(route);
      return (
        isShared ||
        BUILT_IN.test(route) ||
        outputNames.includes(withoutExtension(nameOf(route))) ||
        taxonomies.includes(local.split("/")[0]) ||
        // Each top-level folder gets a list page.
        (!local.includes("/") && (local === "" || places.some(files.isFolder))) ||
        imported.some((target) => within(target, local) !== null) ||
        adapted.some((top) => places.some((place) => within(top, place) !== null))
      );
    }

    return {
      mounts: content.mounts,
      statics: staticsOf(setting, themes, source),
      base: basePath(stringAt(setting("baseURL"))),
      needsBase: !hasUnseenTheme && !flagAt(setting("canonifyURLs")) && !flagAt(setting("relativeURLs")),
      isExact: hasConfig,
      isWholeSite: setting("baseURL") !== undefined && !hasUnseenTheme,
      tags: ["ref"],
      aliasKeys: ["aliases"],
      copies: content.copies,
      defaultLanguage: content.defaultLanguage,
      ids: hugoIds(nodeAt(setting("markup"), "goldmark"), hasConfig),
      isPage: (path) => /\.(?:md|markdown|html?|adoc|org|rst|pandoc)$/.test(path),
      isPartial: (path) => isPartial(path) || isResource(path) || /\/_[^/]+\//.test(path),
      isPublished: ({ path, data }) => !isResource(path) && isPublished(data, setting),
      addressesOf: hugoAddresses(setting, content),
      lookUp: hugoLookUp(source, setting, content, { themes, hasUnseenTheme }),
      // Each section lists its pages.
      menus: async () => ({ ...GENERATED_MENUS, entries: await dataMenuEntries(source) }),
      redirectWriter: hugoWriter(content.defaultLanguage),
      mayGenerate,
    };
  },
});
