// What a project serves. An address here has no base and no leading slash, and a route has no trailing one either.
import { groupBy, unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lazy, memoize } from "../../core/lazy.ts";
import type { Mount, Project, SourcePage } from "../generators/define.ts";
import type { Data } from "../values.ts";
import { folderOf, joined, MARKDOWN, nameOf, routeKey, within, withoutExtension } from "./address.ts";
import { foldersOf } from "./file-index.ts";
import { skeleton } from "./heading-ids.ts";

export interface Served {
  readonly file: string;
  readonly address: string;
}

export interface Routes {
  /** The addresses of a page or any other file, the usual one first. */
  of(path: string, mounts?: readonly Mount[]): readonly string[];
  /** The pages whose address is this one, but for its ending and letter case. */
  pagesAt(address: string): readonly Served[];
  /** Where a file with this route would be kept, whether or not such a file is served. */
  placesOf(route: string): string[];
  /** The file that is served as it is at a route, such as an image. */
  fileAt(route: string): string | undefined;
  /** Whether there are pages below a route. */
  isSection(route: string): boolean;
  hasSubsections(route: string): boolean;
  /** Whether a page whose address cannot be worked out may have this one. */
  mayBeUnplaced(route: string): boolean;
  /** A file that had this route before git saw it renamed. */
  formerlyAt(route: string): string | undefined;
  isPublished(path: string): boolean;
  pages(): readonly string[];
  dataOf(path: string): Data;
}

const HAS_FRONT_MATTER = /\.(?:mdx?|markdown|html?|njk|liquid)$/i;

export function routeTable(project: Project): Routes {
  const { site, files, mounts, statics } = project;
  const isInSite = (path: string): boolean =>
    project.isPage(path) && mounts.some(({ folder }) => within(folder, path) !== null);
  const pages = lazy(() => site.files.paths.filter(isInSite));
  const dataOf = (path: string): Data =>
    (HAS_FRONT_MATTER.test(path) && site.has(path) && ifReadable(() => site.facts(path).data)) || {};
  const withData = <Known extends { path: string }>(known: Known): Known & Pick<SourcePage, "data"> =>
    Object.defineProperty(known as Known & { data: Data }, "data", { get: () => dataOf(known.path) });

  function of(path: string, among = mounts): string[] {
    if (!isInSite(path)) {
      const served = [...statics, ...(project.servesFiles ? among : [])];
      return served.flatMap(({ folder, route }) =>
        [within(folder, path) ?? []].flat().map((rest) => joined(route, rest)),
      );
    }
    return unique(
      among.flatMap((mount) => {
        const rest = within(mount.folder, path);
        return rest === null ? [] : project.addressesOf(withData({ path, mount, stem: withoutExtension(rest) }));
      }),
    );
  }

  const byRoute = lazy(() =>
    groupBy(
      pages().flatMap((file) => of(file).map((address) => ({ file, address }))),
      ({ address }) => routeKey(address),
    ),
  );
  const byFormerRoute = lazy(() =>
    groupBy(site.history?.formerPaths().filter(isInSite) ?? [], (path) => of(path).map(routeKey)),
  );
  const sections = lazy(() => {
    const known = mounts.filter(({ guessed }) => !guessed);
    const addresses = pages().flatMap((path) => (MARKDOWN.test(path) ? of(path, known) : []));
    // An index page makes a section of its own folder.
    return foldersOf(addresses.map((address) => address.toLowerCase().replace(project.isExact ? /$^/ : /\/$/, "")));
  });
  const parentSections = lazy(() => new Set(Array.from(sections(), folderOf)));
  const unplacedNames = lazy(() => {
    const unplaced = pages().filter((path) => of(path).length === 0);
    const namesOf = (path: string): unknown[] => [
      nameOf(routeKey(path)).replace(/^[\d-]{11}/, ""),
      dataOf(path).slug,
      dataOf(path).title,
    ];
    return new Set(unplaced.flatMap(namesOf).map((name) => skeleton(String(name))));
  });

  const placesIn = (among: readonly Mount[], route: string): string[] =>
    among.flatMap((mount) => [within(mount.route, route) ?? []].flat().map((rest) => joined(mount.folder, rest)));

  /** The files of a page's own folder move with it, if a slug or a permalink moves the page. */
  function bundledAt(route: string): string[] {
    const owners = [folderOf(route), folderOf(folderOf(route))].flatMap((above) =>
      (byRoute().get(routeKey(above)) ?? []).map(({ file }) => ({ file, rest: within(above, route) ?? "" })),
    );
    return owners
      .filter(({ file }) => /\/_?index\.[^/]+$/.test(file))
      .map(({ file, rest }) => joined(folderOf(file), rest));
  }

  function fileAt(route: string): string | undefined {
    const find = (places: readonly string[]): string | undefined =>
      places
        .flatMap((place) => [place, joined(place, "index.html"), `${place}.html`])
        .map(files.exact)
        .find(Boolean);
    const copied = find(placesIn(statics, route));
    if (copied !== undefined || !project.servesFiles) return copied;
    const file = find(placesIn(mounts, route)) ?? find(bundledAt(route));
    return file !== undefined && !project.isPage(file) ? file : undefined;
  }

  return {
    of,
    pages,
    dataOf,
    fileAt,
    pagesAt: (address) => byRoute().get(routeKey(address)) ?? [],
    placesOf: (route) => placesIn([...mounts, ...statics], route),
    isSection: (route) => route !== "" && sections().has(route.toLowerCase()),
    hasSubsections: (route) => parentSections().has(route.toLowerCase()),
    mayBeUnplaced: (route) => unplacedNames().has(skeleton(nameOf(routeKey(route)))),
    formerlyAt: (route) => byFormerRoute().get(routeKey(route))?.[0],
    isPublished: memoize((path) => !isInSite(path) || project.isPublished(withData({ path }))),
  };
}
