// Astro, with or without Starlight.

import { slug } from "github-slugger";
import { descendants, entriesOf, findAll, nodeAt, stringAt } from "../config-files/tree.ts";
import { joined, namesFile, within, withoutExtension } from "../links/address.ts";
import { GITHUB_IDS } from "../links/id-styles.ts";
import { isPartial } from "../links/partials.ts";
import { redirectsInMap } from "../links/redirects/redirect.ts";
import { routePattern } from "../links/redirects/route-pattern.ts";
import { starlightMenus } from "../menus/starlight.ts";
import { astroWriter } from "../redirect-writers/generators.ts";
import { defineGenerator, type LinkRequest, type Lookup } from "./define.ts";
import { asFolder, atRoot, basePath, IMAGE, lookUpAddress, textAt, USUALLY_GENERATED } from "./shared.ts";

const LOCALE = /^[a-z]{2}(?:-[a-z]{2,4})?(?=\/|$)/i;

export const astro = defineGenerator({
  name: "Astro",
  markers: ["astro.config.*"],
  rules({ config, configText, files, site, pathOf }) {
    const source = pathOf(stringAt(config, "srcDir") ?? "src");
    const [docs = "", pages = ""] = ["content/docs", "pages"].map((folder) => joined(source, folder));
    const starlight = descendants(config).find((node) => node.kind === "call" && node.name === "starlight");
    const defaultLocale = stringAt(starlight, "defaultLocale") ?? stringAt(findAll(config, "defaultLocale")[0]);
    const hasLocales = nodeAt(starlight, "locales") !== undefined || starlight === undefined;
    const dynamic = site.files.paths
      .flatMap((path) => (path.includes("[") ? (within(pages, path) ?? []) : []))
      .map((path) => withoutExtension(path).replace(/\/index$/, ""))
      // Beside Starlight's own, a route for every address only serves redirects or the like.
      .filter((route) => !(starlight && /^\[\.\.\.\w+\]$/.test(route)))
      .map((route) => routePattern(route, "/"));
    // Without Starlight, code decides where a collection is served.
    const collections = files
      .subfolders(joined(source, "content"))
      .map((name) => ({ folder: joined(source, `content/${name}`), route: name, guessed: true }));
    const isFlat = stringAt(config, "build", "format") === "file" || stringAt(config, "trailingSlash") === "never";

    function lookUp(request: LinkRequest): Lookup {
      const { path, form, beside } = request;
      if (/^[~@]/.test(path))
        return { doubtful: [joined(source, path.replace(/^[~@]\/?/, ""))], unknown: "links through an import alias" };
      // It bundles an image from wherever it is.
      if (form === "attribute" || !IMAGE.test(path)) return lookUpAddress(request);
      return path.startsWith("/") ? { files: [pathOf(path)], address: path } : { files: [beside] };
    }

    return {
      mounts: [
        ...atRoot(docs, pages, joined(source, "site")),
        ...collections.filter(({ folder }) => !starlight || folder !== docs),
      ],
      statics: atRoot(pathOf(stringAt(config, "publicDir") ?? "public")),
      servesFiles: false,
      base: basePath(stringAt(config, "base")),
      needsBase:
        !/remarkPlugins|rehypePlugins/.test(configText) &&
        entriesOf(config).length > 0 &&
        !nodeAt(starlight, "plugins"),
      defaultLanguage: defaultLocale === "root" ? undefined : defaultLocale,
      ids: { ...GITHUB_IDS, more: () => ["_top"] },
      // A leading underscore keeps a folder out of the build too.
      isPartial: (path) => isPartial(path) || /\/_[^/]+\//.test(within(source, path) ?? ""),
      isPublished: ({ path, data }) => data.draft !== true || within(docs, path) === null,
      addressesOf({ stem, mount, data }) {
        const own = stem.replace(/(?:^|\/)index$/, "");
        const slugged = own.replace(/[^/]+/g, (part) => slug(part));
        const moved = mount.folder === pages ? own : textAt(data, "slug");
        const routes = (moved === undefined ? [slugged, own] : [moved]).map((route) =>
          joined(mount.route, route.replace(/^index$/, "")),
        );
        return isFlat ? routes : routes.map(asFolder);
      },
      lookUp,
      mayGenerate: (route) =>
        USUALLY_GENERATED.test(route) ||
        dynamic.some((pattern) => pattern(route) !== undefined) ||
        (namesFile(route) && [".ts", ".js"].some((ending) => site.has(joined(pages, route + ending)))),
      fallbackOf: (route) =>
        hasLocales && LOCALE.test(route)
          ? joined(
              "",
              route.replace(LOCALE, files.isFolder(joined(docs, defaultLocale ?? "en")) ? (defaultLocale ?? "en") : ""),
            )
          : undefined,
      menus: () => starlightMenus(starlight, docs, [joined(docs, defaultLocale ?? "")].find(files.isFolder) ?? docs),
      redirectWriter: astroWriter(config),
      redirects: () => redirectsInMap(nodeAt(config, "redirects")),
    };
  },
});
