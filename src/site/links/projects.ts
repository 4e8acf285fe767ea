import { groupBy } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import type { Site } from "../site.ts";
import { folderOf, joined, nameOf, within } from "./address.ts";
import type { FileIndex } from "./file-index.ts";
import { GENERATORS, type Generator, NO_GENERATOR, settings } from "./generators.ts";
import type { IdStyle } from "./heading-ids.ts";

export interface Mount {
  readonly folder: string;
  readonly route: string;
  /** It may be served there. That can show a link to be sound, but never to be broken. */
  readonly guessed?: boolean;
}

/** One generated site. A repository may hold several, and pages outside all of them are read as GitHub shows them. */
export interface Project {
  readonly generator: Generator;
  readonly folder: string;
  readonly config: string;
  readonly mounts: readonly Mount[];
  readonly statics: readonly string[];
  /** The path that the whole site is under, without slashes at its ends. */
  readonly base: string;
  readonly idStyles: readonly IdStyle[];
}

const MAYBE_MARKER = /(?:config|conf|hugo|mkdocs|book|docfx|eleventy|_index)\.\w+$|config\/_default\//;
const USUAL_ROOTS = ["docs", "content", "src/content/docs", "src/site", "src/pages", "pages", "src", "site"];
const LANGUAGE_ROOT = /^content\/[a-z]{2}(?:-[a-z]{2,4})?(?=\/)/i;
const DOCUSAURUS_COPY =
  /^(?:versioned_docs|i18n\/([^/]+)\/docusaurus-plugin-content-docs)\/(?:version-([^/]+)|current)(?=\/)/;

function baseOf(generator: Generator, config: string): string {
  const [value = ""] = settings(config, generator.baseKey);
  const path = value.replace(/^(https?:)?\/\/[^/]*/, "");
  if (generator.name === "Learn") return /^\/([^/]+)\//.exec(path)?.[1] ?? "";
  return /^(\/|https?:)/.test(value) ? joined("", path) : "";
}

/** Translations and versions, which are found by their folders and not in the configuration. */
function copiesOf(generator: Generator, docsRoute: string, pages: readonly string[]): [string, string][] {
  const pattern = generator.name === "Hugo" ? LANGUAGE_ROOT : generator.name === "Docusaurus" ? DOCUSAURUS_COPY : null;
  const matches = pattern ? pages.map((page) => pattern.exec(page)).filter((match) => match !== null) : [];
  const copies = [...new Map(matches.map((match) => [match[0], match])).values()];
  if (generator.name === "Hugo") return copies.map(([folder]) => [folder, ""]);
  return [
    ...copies.flatMap(([folder, locale = "", version = ""]) =>
      [version, ""].map((part): [string, string] => [folder, joined(locale, `${docsRoute}/${part}`)]),
    ),
    ...(copies.length > 0 ? [["docs", joined(docsRoute, "next")] as [string, string]] : []),
  ];
}

function projectAt(folder: string, generator: Generator, config: string, site: Site, files: FileIndex): Project {
  const declared = generator.mounts(config);
  const pages = site.pages.flatMap((page) => within(folder, page) ?? []);
  const mounts: Mount[] = [
    ...site.config.contentRoots
      .map((root) => ({ folder: joined("", root), route: "" }))
      .filter((root) => within(folder, root.folder) !== null),
    ...[...declared, ...copiesOf(generator, declared[0]?.[1] ?? "", pages)].map(([own, route]) => ({
      folder: joined(folder, own),
      route: joined("", route),
    })),
    ...(generator === NO_GENERATOR ? USUAL_ROOTS.map((root) => ({ folder: root, route: "", guessed: true })) : []),
  ];
  return {
    generator,
    folder,
    config,
    mounts: mounts.filter((mount) => files.isFolder(mount.folder)),
    statics: generator.statics.map((own) => joined(folder, own)).filter(files.isFolder),
    base: baseOf(generator, config),
    idStyles: /slugify/.test(config) ? [...NO_GENERATOR.idStyles, "spaces"] : generator.idStyles,
  };
}

function configuredProjects(site: Site, files: FileIndex): Project[] {
  const candidates = site.files.paths.filter((path) => MAYBE_MARKER.test(path));
  return GENERATORS.flatMap((generator) => {
    const byFolder = groupBy(candidates, (path) => {
      const index =
        generator.marker.exec(path)?.index ?? (generator.name === "Hugo" ? oldHugoConfig(path, files) : null);
      return index === null ? [] : [folderOf(path.slice(0, index))];
    });
    return [...byFolder].map(([folder, markers]) => {
      const config = markers.filter((path) => !path.endsWith(".md")).map(files.textOf);
      return projectAt(folder, generator, config.join("\n"), site, files);
    });
  });
}

/** Many tools have a `config.toml`. Hugo's names a `baseURL`. */
function oldHugoConfig(path: string, files: FileIndex): number | null {
  const isHugo = /^config\.(toml|ya?ml)$/.test(nameOf(path)) && /^baseurl\s*[:=]/im.test(files.textOf(path));
  return isHugo ? path.lastIndexOf("config.") : null;
}

/** Pages for Microsoft Learn are known by their keys, even without the configuration. */
function unconfiguredGenerator(site: Site): Generator {
  const sample = [1, 2, 3].flatMap((quarter) => site.pages[Math.floor((site.pages.length * quarter) / 4)] ?? []);
  const isLearn = (path: string): boolean => /^ms\.\w+:/m.test(ifReadable(() => site.page(path))?.text ?? "");
  return (sample.some(isLearn) && GENERATORS.find(({ name }) => name === "Learn")) || NO_GENERATOR;
}

/** The project that a file belongs to: the one with the deepest folder of pages that holds it. */
export function projectFinder(site: Site, files: FileIndex): (path: string) => Project {
  const projects = configuredProjects(site, files);
  const rest = projectAt("", projects.length > 0 ? NO_GENERATOR : unconfiguredGenerator(site), "", site, files);
  const roots = projects
    .flatMap((project) => project.mounts.map(({ folder }) => ({ folder, project })))
    .sort((a, b) => b.folder.length - a.folder.length);
  return (path) => roots.find(({ folder }) => within(folder, path) !== null)?.project ?? rest;
}
