import { slug } from "github-slugger";
import { groupBy } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lazy } from "../../core/lazy.ts";
import type { Site } from "../site.ts";
import type { Data } from "../values.ts";
import { folderOf, joined, MARKDOWN, nameOf, within } from "./address.ts";
import { type FileIndex, foldersOf } from "./file-index.ts";
import { aliasesOf, routeKey, routesOf } from "./page-routes.ts";
import type { Project } from "./projects.ts";
import { redirectsOf } from "./redirects.ts";
import { scanLinks } from "./scan-links.ts";

/** What a project serves. A route here has no base, and no slash at its ends. */
export interface Routes {
  of(path: string): readonly string[];
  /** The files that answer a route. None if it is answered, but by no file that we know. Null if it is not answered. */
  serving(route: string): readonly string[] | null;
  /** Where a file with this route would be kept. */
  placesOf(route: string): string[];
  /** Whether this repository holds the part of the site that a route is in, and so would hold its page. */
  holds(route: string): boolean;
  /** Whether other repositories add pages to its folders, as Hugo's modules do. */
  isShared(): boolean;
  /** A file that had this route before git saw it renamed. */
  formerlyAt(route: string): string | undefined;
}

const PAGE_SOURCE =
  /\.(?:mdx?|markdown|mdoc|html?|astro|njk|liquid|vue|svelte|ipynb|rst|adoc|[qr]md)$|(?:^|\/)pages\/.*\.[jt]sx?$/i;
const GENERATED =
  /(?:^|\/)(?:tags|categories|category|authors|archive|search|_?print|page\/\d+|404|(?:index|feed|rss|atom|sitemap)\.(?:xml|json)|feed|rss)$/;
/** A version's pages are built from another branch or repository. */
const VERSION = /\/(?:v?\d{1,3}(?:\.[\dx]+)*|latest|stable|next|current|nightly)$/;
const MOUNTS_CONTENT = /\btarget["']?\s*[:=]\s*["']?content\//;
const DATED = /(?:^|\/)\d{4}\/\d\d\/\d\d\//;
const LOCALE = /^[a-z]{2}(?:-[a-z]{2,4})?\//i;

export function routeTable(site: Site, project: Project, files: FileIndex): Routes {
  const { generator, mounts } = project;
  const isPage = (path: string): boolean =>
    PAGE_SOURCE.test(path) || (generator.name === "Learn" && path.endsWith(".yml"));
  const sources = lazy(() =>
    site.files.paths.filter((path) => isPage(path) && mounts.some(({ folder }) => within(folder, path) !== null)),
  );
  const dataOf = (path: string): Data =>
    (generator.name !== "Learn" && MARKDOWN.test(path) && ifReadable(() => site.facts(path).data)) || {};
  const of = (path: string): string[] => routesOf(path, dataOf(path), project);
  const keysOf = (path: string): Set<string> => {
    const routes = of(path);
    return new Set([...routes, ...aliasesOf(routes[0] ?? "", dataOf(path))].map(routeKey));
  };
  const byRoute = lazy(() => groupBy(sources(), keysOf));
  const byFormerRoute = lazy(() =>
    groupBy(site.history?.formerPaths().filter(isPage) ?? [], (path) => routesOf(path, {}, project).map(routeKey)),
  );
  const isRedirected = lazy(() => redirectsOf(site, project, files));
  const sections = lazy(() => {
    const known = mounts.filter(({ guessed }) => !guessed);
    const pages = sources().filter((path) => MARKDOWN.test(path));
    return foldersOf(pages.flatMap((path) => routesOf(path, {}, project, known).slice(0, 2).map(routeKey)));
  });
  const hasPermalinks =
    generator.name === "Eleventy" || (generator.name !== "MkDocs" && /permalinks?\b/.test(project.config));
  const pageNames = lazy(
    () =>
      new Set(sources().flatMap((path) => [...of(path).map(nameOf), slug(String(dataOf(path).title))].map(routeKey))),
  );
  /** By a pattern for permalinks, or the date in its front matter, a page may have any folders before its name. */
  const isPatterned = (key: string): boolean => (hasPermalinks || DATED.test(key)) && pageNames().has(nameOf(key));

  const isShared = lazy(() => {
    if (generator.name !== "Hugo") return false;
    const listsAbsentVersion = (index: string): boolean =>
      scanLinks(files.textOf(index), 0).some(
        ({ url }) => url.startsWith("/") && VERSION.test(routeKey(url)) && serving(routeKey(url)) === null,
      );
    return MOUNTS_CONTENT.test(project.config) || files.named("_index.md").some(listsAbsentVersion);
  });

  function holds(route: string): boolean {
    const key = routeKey(route);
    // Hugo's content adapters make pages from data.
    if (placesOf(folderOf(key)).some((folder) => site.has(`${folder}/_content.gotmpl`))) return false;
    return key.includes("/") && sections().has(folderOf(key)) && !VERSION.test(key) && !isShared();
  }

  function placesOf(route: string): string[] {
    const mounted = mounts.flatMap((mount) => {
      const rest = within(mount.route, route);
      return rest === null ? [] : [joined(mount.folder, rest)];
    });
    return [...mounted, ...project.statics.map((folder) => joined(folder, route))];
  }

  function serving(route: string): readonly string[] | null {
    const key = routeKey(route);
    const pages = byRoute().get(key);
    if (pages) return pages;
    const places = placesOf(route);
    const isCopied = (place: string): boolean =>
      (files.exact(place) !== undefined && !MARKDOWN.test(place)) || files.isFolder(place) || files.isHidden(place);
    // A missing translation falls back to the page in the default language.
    const fallsBack = LOCALE.test(key) && byRoute().has(key.replace(LOCALE, ""));
    const isAnswered = places.some(isCopied) || fallsBack || GENERATED.test(key) || sections().has(key);
    // A sidebar's `slug` counts from the route of its docs.
    const names = [route, ...places, ...mounts.flatMap((mount) => within(mount.route, route) ?? [])];
    return isAnswered || isPatterned(key) || names.some(isRedirected()) ? [] : null;
  }

  return {
    of,
    serving,
    placesOf,
    holds,
    isShared,
    formerlyAt: (route) => byFormerRoute().get(routeKey(route))?.[0],
  };
}
