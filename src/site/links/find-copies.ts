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
const MANY_LANGUAGES = 5;
const INDEX_PAGE = /^(?:_?index|readme)\.\w+$/i;

export function findCopies(site: Site, files: FileIndex, projects: Projects): Copy[] {
  const all = [...foldersOf(site.pages)];
  const languagesIn = groupBy(
    all.filter((folder) => isLanguage(nameOf(folder))),
    folderOf,
  );
  // Among several languages, any two letters are one more.
  const isLanguageFolder = (folder: string): boolean =>
    isLanguage(nameOf(folder)) ||
    (/^[a-z]{2}$/.test(nameOf(folder)) && (languagesIn.get(folderOf(folder))?.length ?? 0) >= MANY_LANGUAGES);
  const isVersionFolder = (folder: string): boolean => VERSION.test(nameOf(folder));
  const folders = all.filter((folder) => isLanguageFolder(folder) || isVersionFolder(folder));
  const candidates = new Set(folders);
  const pagesIn = groupBy(site.pages, function* (page) {
    for (let folder = folderOf(page); folder !== ""; folder = folderOf(folder))
      if (candidates.has(folder)) yield folder;
  });

  /** Every folder has an index page, so that one counts only where it is the only page. */
  function repeats(folder: string, source: string): boolean {
    const own = (pagesIn.get(folder) ?? []).map((page) => within(folder, page) ?? "");
    const pages = own.length > 1 ? own.filter((page) => !INDEX_PAGE.test(page)) : own;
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

  const byParent = (isKind: (folder: string) => boolean): [string, string[]][] => [
    ...groupBy(folders.filter(isKind), folderOf),
  ];
  return [
    ...byParent(isLanguageFolder).flatMap(([parent, siblings]) => translations(parent, siblings)),
    ...byParent(isVersionFolder).flatMap(([parent, siblings]) => versions(parent, siblings)),
  ];
}
