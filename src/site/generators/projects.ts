// Finds the generated sites in a repository.
import { groupBy } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { readConfigFile } from "../config-files/read.ts";
import { folderOf, joined, nameOf, within } from "../links/address.ts";
import type { FileIndex } from "../links/file-index.ts";
import type { Site } from "../site.ts";
import type { Generator, Project, ProjectSource, Rules } from "./define.ts";
import { plainRules, REPOSITORY_RULES, unknownSiteRules } from "./plain.ts";
import { GENERATORS } from "./registry.ts";
import { atRoot } from "./shared.ts";

export interface Projects {
  /** The last one has the pages that no generator claims. */
  readonly all: readonly Project[];
  /** The project with the deepest folder of pages that holds a file. */
  of(path: string): Project;
}

const CONFIG_EXTENSIONS = ["toml", "yaml", "yml", "json", "js", "mjs", "cjs", "ts", "mts", "cts"];
const DEPENDENCY = /(?:^|\/)(?:node_modules|_vendor)\//;

function markersOf({ markers }: Generator): string[] {
  return markers.flatMap((marker) =>
    marker.endsWith(".*") ? CONFIG_EXTENSIONS.map((extension) => marker.slice(0, -1) + extension) : marker,
  );
}

/** Each folder that has some of a generator's markers, with those files in the markers' order. */
function markedFolders(generator: Generator, candidates: readonly string[]): [string, string[]][] {
  const found = markersOf(generator).flatMap((marker) =>
    candidates
      .filter((path) => path === marker || path.endsWith(`/${marker}`))
      .map((path) => ({ path, folder: folderOf(path.slice(0, -marker.length)) })),
  );
  return [...groupBy(found, ({ folder }) => folder)].map(([folder, own]) => [folder, own.map(({ path }) => path)]);
}

async function sourceAt(folder: string, configFiles: string[], site: Site, files: FileIndex): Promise<ProjectSource> {
  const [main] = configFiles;
  const config = main === undefined ? undefined : await readConfigFile(site.files, main);
  const configText = configFiles.map(files.textOf).join("\n");
  return { site, files, folder, configFiles, config, configText, pathOf: (path) => joined(folder, path) };
}

function projectOf(name: string | null, source: ProjectSource, own: Partial<Rules>): Project {
  const { site, files, folder } = source;
  const rules = { ...plainRules(source), ...own };
  const roots = site.config.contentRoots
    .map((root) => joined("", root))
    .filter((root) => within(folder, root) !== null && !rules.mounts.some((mount) => mount.folder === root));
  return {
    ...source,
    ...rules,
    name,
    mounts: [...atRoot(...roots), ...rules.mounts].filter((mount) => files.isFolder(mount.folder)),
    statics: rules.statics.filter((mount) => files.isFolder(mount.folder) || files.isHidden(mount.folder)),
  };
}

function generatorByPages(site: Site): Generator | undefined {
  const sample = [1, 2, 3].flatMap((quarter) => site.pages[Math.floor((site.pages.length * quarter) / 4)] ?? []);
  const texts = sample.map((path) => ifReadable(() => site.page(path))?.text ?? "");
  return GENERATORS.find(({ pagePattern }) => texts.some((text) => pagePattern?.test(text)));
}

/** Only data files are judged: a script that we cannot follow may well be valid. */
function hasInvalidConfig({ config, configText, configFiles: [main = ""] }: Project): boolean {
  return config === undefined && configText.trim() !== "" && /\.(?:ya?ml|toml|json)$/.test(main);
}

export async function findProjects(site: Site, files: FileIndex): Promise<Projects> {
  const names = new Set(GENERATORS.flatMap(markersOf).map(nameOf));
  const candidates = site.files.paths.filter((path) => names.has(nameOf(path)) && !DEPENDENCY.test(path));
  const known: Project[] = [];
  for (const generator of GENERATORS) {
    for (const [folder, configFiles] of markedFolders(generator, candidates)) {
      const source = await sourceAt(folder, configFiles, site, files);
      const rules = await generator.rules(source);
      if (rules) known.push(projectOf(generator.name, source, rules));
    }
  }
  for (const { configFiles } of known.filter(hasInvalidConfig))
    site.log.warn(
      `${configFiles[0]} is not valid, so its menus, redirects and addresses are not known. Mend it to check more links.`,
    );
  const roots = known
    .flatMap((project) => project.mounts.map(({ folder }) => ({ folder, project })))
    .sort((a, b) => b.folder.length - a.folder.length);
  const claiming = (path: string): Project | undefined =>
    roots.find(({ folder }) => within(folder, path) !== null)?.project;

  // A few sample projects do not make a known site of a repository whose pages are mostly elsewhere.
  const step = Math.ceil(site.pages.length / 200);
  const sample = site.pages.filter((_, position) => position % step === 0);
  const isKnownSite = sample.filter(claiming).length * 5 > sample.length;
  const top = await sourceAt("", [], site, files);
  const generator = isKnownSite ? undefined : generatorByPages(site);
  const rules = (await generator?.rules(top)) ?? (isKnownSite ? REPOSITORY_RULES : unknownSiteRules(top));
  const rest = projectOf(generator?.name ?? null, top, rules);
  return { all: [...known, rest], of: (path) => claiming(path) ?? rest };
}
