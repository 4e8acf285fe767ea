import { lazy } from "../../../core/lazy.ts";
import { nearest } from "../../../core/nearest.ts";
import type { Site } from "../../../site/site.ts";

const PAGE_ENDINGS = [".md", ".mdx", ".markdown"];
/** Never listed, and yet people ask to leave them out. */
const UNLISTED = new Set(["node_modules", ".git"]);

/** Finds files and folders by the names that people give them. */
export interface PathIndex {
  /** The path itself if it exists, else every path that ends in the name, whatever its case and separators. */
  find(typed: string): readonly string[];
  endingIn(typed: string): readonly string[];
  closestTo(typed: string): string | null;
}

/** `.\docs\api\` is `docs/api`. */
export function tidyPath(typed: string): string {
  return typed
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== ".")
    .join("/");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function hasPageEnding(path: string): boolean {
  return PAGE_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending));
}

/** "Getting Started" also names `getting-started`, `getting_started` and `01-getting-started`. */
function loosely(path: string): string {
  return path
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "-")
    .replace(/(^|\/)(?:\d{1,3}-(?=\p{L})|-(?=\p{L}+(?:\/|$)))/gu, "$1");
}

function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const folder = path.slice(0, end);
      if (folders.has(folder)) break;
      folders.add(folder);
    }
  }
  return folders;
}

function byLooseName(paths: Iterable<string>): Map<string, string[]> {
  const named = new Map<string, string[]>();
  for (const path of paths) {
    const name = loosely(baseName(path));
    if (!named.get(name)?.push(path)) named.set(name, [path]);
  }
  return named;
}

export function indexPaths(site: Site): PathIndex {
  const pageFolders = lazy(() => foldersOf(site.pages));
  const allFolders = lazy(() => foldersOf(site.files.paths));
  const foldersByName = lazy(() => byLooseName(pageFolders()));
  const pagesByName = lazy(() => byLooseName(site.pages));

  function endingIn(typed: string): string[] {
    const wanted = loosely(tidyPath(typed));
    const named = (hasPageEnding(wanted) ? pagesByName() : foldersByName()).get(baseName(wanted)) ?? [];
    return named.filter((path) => `/${loosely(path)}`.endsWith(`/${wanted}`));
  }

  function find(typed: string): string[] {
    const path = tidyPath(typed);
    if (pageFolders().has(path) || (path.includes(".") && site.has(path))) return [path];
    const page = PAGE_ENDINGS.map((ending) => path + ending).find((file) => path.includes("/") && site.has(file));
    if (page) return [page];
    const matches = endingIn(path);
    const whole = matches.filter((match) => loosely(match) === loosely(path));
    if (matches.length > 0) return whole.length > 0 ? whole : matches;
    return UNLISTED.has(path) || allFolders().has(path) ? [path] : [];
  }

  function closestTo(typed: string): string | null {
    return nearest(tidyPath(typed), hasPageEnding(typed) ? site.pages : pageFolders());
  }

  return { find, endingIn, closestTo };
}
