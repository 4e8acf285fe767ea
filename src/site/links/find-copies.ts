// Folders that hold translations or released versions, known by their names and by the pages that they repeat.
import { groupBy } from "../../core/collections.ts";
import type { Copy } from "../generators/define.ts";
import type { Projects } from "../generators/projects.ts";
import type { Site } from "../site.ts";
import { folderOf, joined, nameOf, within } from "./address.ts";
import { type FileIndex, foldersOf } from "./file-index.ts";
import { isLanguage } from "./languages.ts";

const VERSION = /^(?:(?:v|version-)\d+(?:\.[\dx]+)*|\d+(?:\.[\dx]+)+)$/;
const CURRENT = /^(?:current|latest|next|main|master|dev|stable)$/;
const INDEX_PAGE = /^(?:_?index|readme)\.\w+$/i;

export function findCopies(site: Site, files: FileIndex, projects: Projects): Copy[] {
  const folders = [...foldersOf(site.pages)].filter(
    (folder) => isLanguage(nameOf(folder)) || VERSION.test(nameOf(folder)),
  );
  const candidates = new Set(folders);
  const pagesIn = groupBy(site.pages, function* (page) {
    for (let folder = folderOf(page); folder !== ""; folder = folderOf(folder))
      if (candidates.has(folder)) yield folder;
  });

  /** Every folder has an index page, so that one counts only where it is the only page. */
  function repeats(folder: string, source: string): boolean {
    const all = (pagesIn.get(folder) ?? []).map((page) => within(folder, page) ?? "");
    const pages = all.length > 1 ? all.filter((page) => !INDEX_PAGE.test(page)) : all;
    return pages.filter((page) => site.has(joined(source, page))).length * 3 > pages.length;
  }

  function translations(parent: string, siblings: readonly string[]): Copy[] {
    const wanted = projects.of(`${siblings[0]}/`).defaultLanguage;
    const main =
      siblings.find((folder) => nameOf(folder) === wanted) ?? siblings.find((folder) => /^en\b/i.test(nameOf(folder)));
    // `i18n/de` and `translations/de` repeat the folder above, or its docs.
    const sources = [parent, folderOf(parent), joined(folderOf(parent), "docs")];
    const of = main ?? sources.find((source) => siblings.some((folder) => repeats(folder, source)));
    if (of === undefined) return [];
    const isSure = main !== undefined || siblings.filter((folder) => repeats(folder, of)).length > 1;
    return siblings
      .filter((folder) => folder !== main && (isSure || repeats(folder, of)))
      .map((folder) => ({ folder, of, language: nameOf(folder) }));
  }

  function versions(parent: string, siblings: readonly string[]): Copy[] {
    const sorted = siblings.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const named = files.subfolders(parent).find((name) => CURRENT.test(name));
    const of = named === undefined ? (sorted.at(-1) ?? "") : joined(parent, named);
    const older = sorted.filter((folder) => folder !== of);
    return older.some((folder) => repeats(folder, of))
      ? older.map((folder) => ({ folder, of, version: nameOf(folder) }))
      : [];
  }

  const byParent = (isKind: (name: string) => boolean): [string, string[]][] => [
    ...groupBy(
      folders.filter((folder) => isKind(nameOf(folder))),
      folderOf,
    ),
  ];
  return [
    ...byParent(isLanguage).flatMap(([parent, siblings]) => translations(parent, siblings)),
    ...byParent((name) => VERSION.test(name)).flatMap(([parent, siblings]) => versions(parent, siblings)),
  ];
}
