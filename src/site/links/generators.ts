// What each site generator does with a link. A configuration is read as text by patterns, and never run.
import type { IdStyle } from "./heading-ids.ts";

export interface Generator {
  readonly name:
    | "Docusaurus"
    | "Astro"
    | "Hugo"
    | "Jekyll"
    | "Eleventy"
    | "MkDocs"
    | "mdBook"
    | "Learn"
    | "Sphinx"
    | "none";
  /** Its configuration files. What precedes the match is the project's folder. */
  readonly marker: RegExp;
  /** Each folder of pages, relative to the project's, with the route that it is served at. */
  mounts(config: string): readonly (readonly [folder: string, route: string])[];
  /** Folders that are copied to the site's root. */
  readonly statics: readonly string[];
  /** The setting that puts the whole site under a path. */
  readonly baseKey: string;
  /** It rewrites `a.md` and `a.png` from the source file's place. Otherwise a browser resolves them from the route. */
  readonly linksFiles: boolean;
  readonly idStyles: readonly IdStyle[];
}

/** Every value of a key, in YAML, TOML, JSON or JavaScript. */
export function settings(config: string, key: string): string[] {
  const pattern = new RegExp(
    String.raw`(?<![\w-]|(?:#|//) ?)["']?(?:${key})["']?[ \t]*[:=][ \t]*["'\x60]?([^\s"'\x60,#]*)`,
    "gi",
  );
  return [...config.matchAll(pattern)].map(([, value = ""]) => value);
}

function atRoot(config: string, key: string, usual: string): [string, string][] {
  const folders = settings(config, key).filter(Boolean);
  return (folders.length > 0 ? folders : [usual]).map((folder) => [folder, ""]);
}

function docusaurusMounts(config: string): [string, string][] {
  const folders = settings(config, "path").filter((folder) => folder !== "" && !folder.startsWith("/"));
  const routes = settings(config, "routeBasePath").filter((route) => route !== "blog" && !folders.includes(route));
  return [
    ...[...routes, "docs"].map((route): [string, string] => ["docs", route]),
    ...folders.flatMap((folder) => [...routes, folder, "docs"].map((route): [string, string] => [folder, route])),
    ["blog", "blog"],
    ["src/pages", ""],
  ];
}

export const NO_GENERATOR: Generator = {
  name: "none",
  marker: /$^/,
  mounts: () => [["", ""]],
  statics: ["static", "public", "docs/public", "docs/.vuepress/public"],
  baseKey: "base",
  linksFiles: true,
  idStyles: ["github", "kramdown", "python", "dashed", "vue"],
};

export const GENERATORS: readonly Generator[] = [
  {
    name: "Docusaurus",
    marker: /(?<=^|\/)docusaurus\.config\.[cm]?[jt]s$/,
    mounts: docusaurusMounts,
    statics: ["static", "public"],
    baseKey: "baseUrl",
    linksFiles: true,
    idStyles: ["github"],
  },
  {
    name: "Astro",
    marker: /(?<=^|\/)astro\.config\.[cm]?[jt]s$/,
    mounts: () => ["src/content/docs", "src/pages", "src/site"].map((folder) => [folder, ""]),
    statics: ["public"],
    baseKey: "base",
    linksFiles: false,
    idStyles: ["github"],
  },
  {
    name: "Hugo",
    marker:
      /(?<=^|\/)(?:config\/_default\/\w+\.(?:toml|ya?ml|json)|hugo\.(?:toml|ya?ml|json)|content\/(?:[^/]+\/)?_index\.md)$/,
    mounts: (config) => [...atRoot(config, "contentDir", "content"), ["content", ""]],
    statics: ["static", "assets"],
    baseKey: "baseURL",
    linksFiles: false,
    idStyles: ["github", "dashed"],
  },
  {
    name: "MkDocs",
    marker: /(?<=^|\/)mkdocs\.ya?ml$/,
    mounts: (config) => atRoot(config, "docs_dir", "docs"),
    statics: ["overrides"],
    baseKey: "site_url",
    linksFiles: true,
    idStyles: ["python"],
  },
  {
    name: "mdBook",
    marker: /(?<=^|\/)book\.toml$/,
    mounts: (config) => atRoot(config, "src", "src"),
    statics: [],
    baseKey: "site-url",
    linksFiles: true,
    idStyles: ["github"],
  },
  {
    name: "Learn",
    marker: /(?<=^|\/)docfx\.json$/,
    mounts: () => [["", ""]],
    statics: [],
    baseKey: "breadcrumb_path",
    linksFiles: true,
    idStyles: ["github", "dashed"],
  },
  {
    name: "Eleventy",
    marker: /(?<=^|\/)(?:\.eleventy|eleventy\.config)\.[cm]?[jt]s$/,
    mounts: (config) => atRoot(config, "input", ""),
    statics: ["public", "static", ""],
    baseKey: "pathPrefix",
    linksFiles: false,
    idStyles: ["github", "dashed", "spaces"],
  },
  {
    name: "Jekyll",
    marker: /(?<=^|\/)_config\.(?:ya?ml|toml)$/,
    mounts: (config) => [...atRoot(config, "collections_dir|source", ""), ["", ""]],
    statics: [],
    baseKey: "baseurl",
    linksFiles: false,
    idStyles: ["github", "kramdown"],
  },
  { ...NO_GENERATOR, name: "Sphinx", marker: /(?<=^|\/)conf\.py$/, statics: [] },
];
