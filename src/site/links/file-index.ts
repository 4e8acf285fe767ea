import { groupBy } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { decodeText } from "../../core/files.ts";
import { lazy } from "../../core/lazy.ts";
import type { Site } from "../site.ts";
import { folderOf, MARKDOWN, nameOf, routeKey, within } from "./address.ts";

/** A site's files, looked up in the ways that links need. Each table is built when first asked for. */
export interface FileIndex {
  /** The file, however its accents are composed. */
  exact(path: string): string | undefined;
  inAnyCase(path: string): string | undefined;
  named(name: string): readonly string[];
  /** Pages by the last part of their route: an index page goes by its folder's name, and a language suffix is dropped. */
  pagesNamed(name: string): readonly string[];
  isFolder(path: string): boolean;
  /** The names of the folders that are directly in one. */
  subfolders(folder: string): readonly string[];
  /** Behind a symbolic link, in a submodule or among dependencies, where we do not look. */
  isHidden(path: string): boolean;
  /** Empty if it cannot be read. */
  textOf(path: string): string;
}

const LANGUAGE_SUFFIX = /\.[a-z]{2}(?:-[a-z]{2,4})?(?=\.mdx?$)/i;

export function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set([""]);
  for (const path of paths) {
    for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  return folders;
}

export function indexFiles(site: Site): FileIndex {
  const { paths, links } = site.files;
  // A map, to hand out the site's own string for a path. Tables that are keyed by it then keep no copy.
  const byPath = lazy(() => new Map(paths.map((path) => [path, path])));
  const byLowerCase = lazy(() => new Map(paths.map((path) => [path.toLowerCase(), path])));
  const byName = lazy(() => groupBy(paths, (path) => [nameOf(path).toLowerCase()]));
  const folders = lazy(() => foldersOf(paths));
  const byParent = lazy(() => groupBy([...folders()].filter(Boolean), folderOf));
  const pageName = (path: string): string => nameOf(routeKey(path.replace(LANGUAGE_SUFFIX, "")));
  const byPageName = lazy(() =>
    groupBy(
      paths.filter((path) => MARKDOWN.test(path)),
      pageName,
    ),
  );
  return {
    exact: (path) =>
      byPath().get(path) ??
      (/[^ -~]/.test(path) ? [path.normalize("NFC"), path.normalize("NFD")].find(site.has) : undefined),
    inAnyCase: (path) => byLowerCase().get(path.toLowerCase()),
    named: (name) => byName().get(name.toLowerCase()) ?? [],
    pagesNamed: (name) => byPageName().get(name) ?? [],
    isFolder: (path) => folders().has(path),
    subfolders: (folder) => byParent().get(folder)?.map(nameOf) ?? [],
    isHidden: (path) =>
      /(^|\/)(node_modules|\.git)(\/|$)/.test(path) || links.some((link) => within(link, path) !== null),
    textOf: (path) => ifReadable(() => decodeText(site.files.read(path), path)) ?? "",
  };
}
