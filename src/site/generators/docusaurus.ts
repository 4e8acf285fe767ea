import { isRecord, parseJson } from "../../core/json.ts";
import { descendants, findAll, flagAt, type MaybeNode, nodeAt, stringAt, stringsAt } from "../config-files/tree.ts";
import { folderOf, joined, MARKDOWN, nameOf, namesFile, within, withoutExtension } from "../links/address.ts";
import { GITHUB_IDS } from "../links/id-styles.ts";
import { docusaurusMenus } from "../menus/docusaurus.ts";
import { docusaurusWriter } from "../redirect-writers/generators.ts";
import type { Data } from "../values.ts";
import {
  type Copy,
  defineGenerator,
  type LinkRequest,
  type Lookup,
  type Mount,
  type ProjectSource,
  type SourcePage,
} from "./define.ts";
import { asFolder, atRoot, basePath, textAt, withoutIndex } from "./shared.ts";

/** It drops `01-` from a name, but not the start of a version or a date. */
const NUMBER_PREFIX = /(?<=^|\/)(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s/])/g;
const DATED = /^(?:.*\/)?(\d{4})[-/](\d\d?)[-/](\d\d?)[-/]?(.*)$/;
const UNDERSCORED = /(?:^|\/)_/;

type Kind = "docs" | "blog" | "pages";
type Section = Mount & { readonly kind: Kind; readonly copy?: Copy; readonly options?: MaybeNode };

/** One instance of a content plugin, with its released versions and its translations. */
function sectionsOf(kind: Kind, options: MaybeNode, { config, files, pathOf }: ProjectSource): Section[] {
  const id = stringAt(options, "id")?.replace(/^default$/, "");
  const folder = pathOf(stringAt(options, "path") ?? (kind === "pages" ? "src/pages" : kind));
  const routeNode = nodeAt(options, "routeBasePath");
  const route = joined("", stringAt(routeNode) ?? (kind === "pages" ? "" : kind));
  const guessed = routeNode !== undefined && routeNode.kind !== "string";
  const prefix = id ? `${id}_` : "";
  const listed = [parseJson(files.textOf(pathOf(`${prefix}versions.json`)))].flat();
  const released =
    kind === "docs"
      ? files.subfolders(pathOf(`${prefix}versioned_docs`)).map((name) => name.replace("version-", ""))
      : [];
  const latest =
    stringAt(options, "lastVersion") ??
    (listed.find((name) => typeof name === "string") || released.at(-1) || "current");

  return ["current", ...released].flatMap((version) => {
    const isCurrent = version === "current";
    const own = isCurrent ? folder : pathOf(`${prefix}versioned_docs/version-${version}`);
    const named = stringAt(options, "versions", version, "path") ?? (isCurrent ? "next" : version);
    // Which version is the latest is often worked out by code, so each may also be at the other's route.
    const parts = released.length === 0 ? [""] : version === latest ? ["", named] : isCurrent ? [named, ""] : [named];
    const plugin = `docusaurus-plugin-content-${kind}${id ? `-${id}` : ""}`;
    const translated = joined(plugin, kind === "docs" ? (isCurrent ? version : `version-${version}`) : "");
    const locales = files.subfolders(pathOf(stringAt(config, "i18n", "path") ?? "i18n"));
    return parts
      .map((part) => joined(route, part))
      .flatMap((at): Section[] => [
        {
          kind,
          guessed,
          options,
          folder: own,
          route: at,
          copy: isCurrent ? undefined : { folder: own, of: folder, version },
        },
        ...locales.flatMap((language) => {
          const copy = { folder: pathOf(`i18n/${language}/${translated}`), of: own, language };
          return [at, joined(language, at)].map((each) => ({ kind, guessed, folder: copy.folder, route: each, copy }));
        }),
      ]);
  });
}

function routeOf({ stem, mount, data }: SourcePage, kind: Kind | undefined, dropsNumbers: boolean): string[] {
  const slug = textAt(data, "slug");
  if (kind === "pages") return [joined(mount.route, slug ?? stem.replace(/(?:^|\/)index$/, ""))];
  if (kind === "blog") {
    const own = slug ?? withoutIndex(stem).replace(DATED, "$1/$2/$3/$4");
    // Early versions also took the day from the front matter.
    const day = textAt(data, "date")?.slice(0, 10).replaceAll("-", "/");
    return [own, ...(day && !slug ? [`${day}/${own}`] : [])].map((route) => joined(mount.route, route));
  }
  const plain = dropsNumbers && data.parse_number_prefixes !== false ? stem.replace(NUMBER_PREFIX, "") : stem;
  const folder = folderOf(plain);
  if (slug) return [joined(mount.route, slug.startsWith("/") ? slug : joined(folder, slug))];
  const isIndex = withoutIndex(plain) !== plain || nameOf(plain).toLowerCase() === nameOf(folder).toLowerCase();
  return [
    isIndex
      ? asFolder(joined(mount.route, folder))
      : joined(mount.route, joined(folder, textAt(data, "id") ?? nameOf(plain))),
  ];
}

/** What a sidebar calls the page at a path within its section. */
function idOf(path: string, data: Data): string {
  const stem = withoutExtension(path);
  const plain = data.parse_number_prefixes === false ? stem : stem.replace(NUMBER_PREFIX, "");
  return joined(folderOf(plain), textAt(data, "id") ?? nameOf(plain));
}

export const docusaurus = defineGenerator({
  name: "Docusaurus",
  markers: ["docusaurus.config.*"],
  rules(source) {
    const { config, configText, folder: top, files, pathOf } = source;
    const presets = nodeAt(config, "presets");
    const plugins = descendants(nodeAt(config, "plugins")).flatMap((node) => {
      const [name, options] = node.kind === "list" ? node.items : [];
      const kind =
        /content-(docs|blog|pages)/.exec(stringAt(name) ?? "")?.[1] ?? (nodeAt(options, "sidebarPath") && "docs");
      return kind && options?.kind === "map" ? sectionsOf(kind as Kind, options, source) : [];
    });
    const classic = (["docs", "blog", "pages"] as const).flatMap((kind) => {
      const [options] = findAll(presets, kind);
      if (flagAt(options) === false) return [];
      const sections = sectionsOf(kind, options, source);
      const isUnread = config?.kind === "computed" || (options !== undefined && options.kind !== "map");
      return isUnread
        ? [...sections, { kind, folder: pathOf(kind), route: "" }].map((each) => ({ ...each, guessed: true }))
        : sections;
    });
    const sections: Section[] = [...classic, ...plugins].filter(({ folder }) => files.isFolder(folder));
    const sectionOf = (path: string): Section | undefined =>
      sections.find(({ folder }) => within(folder, path) !== null);
    const statics = [...stringsAt(config, "staticDirectories"), "static"].map(pathOf);
    const trailingSlash = flagAt(config, "trailingSlash");

    function lookUp({ path, form, from, beside }: LinkRequest): Lookup {
      if (path.startsWith("@site/")) return { files: [pathOf(path.slice("@site/".length))] };
      if (form === "attribute" || !namesFile(path)) return { address: path };
      const isAbsolute = path.startsWith("/");
      if (!MARKDOWN.test(path)) return { files: isAbsolute ? [] : [beside], address: isAbsolute ? path : undefined };
      const { folder = top, copy } = sectionOf(from) ?? {};
      const fromTops = path.startsWith(".") ? [] : [folder, top].map((root) => joined(root, path));
      const places = [...(isAbsolute ? [] : [beside]), ...fromTops];
      // A page that is not translated is taken from the source.
      const untranslated = copy?.language
        ? places.flatMap((place) => [within(folder, place) ?? []].flat().map((rest) => joined(copy.of, rest)))
        : [];
      return { files: [...places, ...untranslated] };
    }

    return {
      mounts: sections,
      statics: atRoot(...statics),
      servesFiles: false,
      base: basePath(stringAt(config, "baseUrl")),
      aliasKeys: configText.includes("createRedirects") ? ["aliases", "redirect_from"] : [],
      copies: sections.flatMap(({ copy }) => copy ?? []),
      defaultLanguage: stringAt(config, "i18n", "defaultLocale"),
      ids: GITHUB_IDS,
      isPage: (path) => /\.(?:mdx?|[jt]sx?)$/.test(path),
      isPublished: ({ path, data }) =>
        data.draft !== true && !UNDERSCORED.test(within(sectionOf(path)?.folder ?? top, path) ?? ""),
      compilesAsMdx({ data: { mdx, format } }) {
        const own = isRecord(mdx) ? mdx.format : format;
        return (own ?? stringAt(config, "markdown", "format") ?? "mdx") === "mdx";
      },
      addressesOf(page) {
        const kind = sectionOf(page.path)?.kind;
        const routes = [true, ...(configText.includes("numberPrefixParser") ? [false] : [])].flatMap((drops) =>
          routeOf(page, kind, drops),
        );
        if (trailingSlash === undefined) return routes;
        return routes.map((route) => (trailingSlash ? asFolder(route) : route.replace(/\/$/, "")));
      },
      menus: () =>
        docusaurusMenus(
          sections.filter(({ kind, copy }) => kind === "docs" && !copy),
          idOf,
          source,
        ),
      redirectWriter: docusaurusWriter(config),
      redirectAdvice: "add @docusaurus/plugin-client-redirects",
      lookUp,
      fallbackOf: (route) =>
        files.isFolder(pathOf(`i18n/${route.split("/")[0]}`)) ? route.replace(/^[^/]+\/?/, "") : undefined,
    };
  },
});
