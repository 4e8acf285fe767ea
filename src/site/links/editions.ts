// The language and version of each file, and its counterparts. Only paths are read, never pages.
import { groupBy, unique } from "../../core/collections.ts";
import { lazy } from "../../core/lazy.ts";
import type { Copy } from "../generators/define.ts";
import type { Projects } from "../generators/projects.ts";
import type { Site } from "../site.ts";
import { folderOf, joined, nameOf, within } from "./address.ts";
import type { FileIndex } from "./file-index.ts";
import { findCopies } from "./find-copies.ts";
import { isLanguage } from "./languages.ts";

export interface Edition {
  /** Null for a page in the default language, whatever that is. */
  readonly language: string | null;
  /** Null for the current version. */
  readonly version: string | null;
  readonly isTranslation: boolean;
  /** The same page in the default language. It may not exist. */
  readonly source: string;
}

export interface Editions {
  of(path: string): Edition;
  /** One for each language that the page's part of the site has, whether or not the page is translated into it. */
  translationsOf(source: string): { language: string; path: string; exists: boolean }[];
  /** The page in each version that has it, its own included. */
  versionsOf(path: string): { version: string | null; path: string }[];
}

const SUFFIXED = /^(.*[^/])\.([\w-]+)(\.\w+)$/;

/** The folders that a path is in, the nearest first, and the path itself, which may be a folder. */
function* ancestors(path: string): Iterable<string> {
  for (let folder = path; folder !== ""; folder = folderOf(folder)) yield folder;
  yield "";
}

const moved = (path: string, from: string, to: string): string => joined(to, within(from, path) ?? "");

export function findEditions(site: Site, files: FileIndex, projects: Projects): Editions {
  const copies = lazy(() => {
    const declared = projects.all.flatMap((project) => project.copies);
    const isDeclared = ({ folder }: Copy): boolean =>
      declared.some((copy) => within(folder, copy.folder) !== null || copy.folder === folder);
    const all = [...declared, ...findCopies(site, files, projects).filter((copy) => !isDeclared(copy))];
    const byFolder = new Map(all.map((copy) => [copy.folder, copy]));
    return { byFolder, bySource: groupBy(byFolder.values(), ({ of }) => of) };
  });
  const copyOf = (path: string, kind: "language" | "version"): Copy | undefined =>
    [...ancestors(path)].map((folder) => copies().byFolder.get(folder)).find((copy) => copy?.[kind]);
  const copiesOf = (path: string): Copy[] =>
    [...ancestors(path)].flatMap((folder) => copies().bySource.get(folder) ?? []);
  const defaultOf = (path: string): string => projects.of(path).defaultLanguage ?? "en";

  function splitSuffix(path: string): { language: string; bare: string; source: string } | undefined {
    const [, stem, language = "", extension] = SUFFIXED.exec(path) ?? [];
    if (!isLanguage(language)) return undefined;
    const [bare, main] = [`${stem}${extension}`, `${stem}.${defaultOf(path)}${extension}`];
    return { language, bare, source: site.has(main) || main === path ? main : bare };
  }

  /** The suffixes in use under each top-level folder. One counts only if some page has it and has a source too. */
  const suffixes = lazy(() => {
    const isTranslated = (path: string): boolean => {
      const source = splitSuffix(path)?.source ?? path;
      return source !== path && site.has(source);
    };
    const byArea = groupBy(site.pages.filter(isTranslated), areaOf);
    return new Map(
      [...byArea].map(([area, pages]) => [area, unique(pages.flatMap((page) => splitSuffix(page)?.language ?? []))]),
    );
  });

  function areaOf(path: string): string {
    const project = projects.of(path);
    const mount =
      project.name === null ? undefined : project.mounts.find(({ folder }) => within(folder, path) !== null);
    return mount?.folder ?? (path.includes("/") ? (path.split("/")[0] ?? "") : "/");
  }

  function of(path: string): Edition {
    const copy = copyOf(path, "language");
    const suffix = copy ? undefined : splitSuffix(path);
    const isSuffixed = suffix && suffix.source !== path && suffixes().get(areaOf(path))?.includes(suffix.language);
    const source = copy ? moved(path, copy.folder, copy.of) : isSuffixed ? suffix.source : path;
    const language = copy?.language ?? (isSuffixed ? suffix.language : null);
    return { language, source, isTranslation: language !== null, version: copyOf(source, "version")?.version ?? null };
  }

  return {
    of,
    translationsOf(source) {
      if (of(source).isTranslation) return [];
      const bare = splitSuffix(source)?.bare ?? source;
      const inFolders = copiesOf(source).flatMap(({ language, of, folder }) =>
        language ? [{ language, path: moved(source, of, folder) }] : [],
      );
      const bySuffix = (nameOf(bare).includes(".") ? (suffixes().get(areaOf(source)) ?? []) : []).map((language) => ({
        language,
        path: bare.replace(/(?=\.\w+$)/, `.${language}`),
      }));
      return [...inFolders, ...bySuffix].map((each) => ({
        ...each,
        exists: site.has(each.path) || files.isFolder(each.path),
      }));
    },
    versionsOf(path) {
      const copy = copyOf(path, "version");
      const current = copy ? moved(path, copy.folder, copy.of) : path;
      const released = copiesOf(current).flatMap(({ version, of, folder }) =>
        version ? [{ version, path: moved(current, of, folder) }] : [],
      );
      return [{ version: null, path: current }, ...released].filter((each) => site.has(each.path));
    },
  };
}
