// From a name in a menu to its file, and from a file to its name.
import { posix } from "node:path";
import { groupBy } from "../../core/collections.ts";
import type { Project } from "../generators/define.ts";
import { fileOrPage } from "../generators/shared.ts";
import { folderOf, isExternal, joined, nameOf, namesFile, splitAddress, withoutExtension } from "../links/address.ts";
import type { LinkGraph } from "../links/graph.ts";
import type { MenuEntry, Naming } from "./menu.ts";

export interface Named {
  readonly entry: MenuEntry;
  /** A file or a folder. */
  readonly target: string;
  readonly by: "path" | "address" | "id";
}

const INDEX_PAGE = /^(?:_?index|readme|toc)\.\w+$/i;
const ENDING = /(?:\.html|\/)$/;

/** The entries that name something of this site, each with what it names. */
export function resolveEntries(entries: readonly MenuEntry[], project: Project, graph: LinkGraph): Named[] {
  const routes = graph.layout.routesOf(project);
  const idTables = new Map<Naming, Map<string, string[]>>();

  function byId(id: string, naming: Naming): string | undefined {
    const table =
      idTables.get(naming) ?? groupBy(routes.pages(), (page) => naming.idOf?.(page, routes.dataOf(page)) ?? []);
    idTables.set(naming, table);
    return table.get(id)?.[0];
  }

  function byPath(place: string, { role }: MenuEntry): string | undefined {
    const { files, ignoresCase } = project;
    if (role) return files.isFolder(place) ? place : undefined;
    const places = [...fileOrPage(place), `${place}.md`, joined(place, "toc.yml")];
    return (
      places.map(files.exact).find(Boolean) ?? (ignoresCase ? places.map(files.inAnyCase).find(Boolean) : undefined)
    );
  }

  function byAddress(route: string): string | undefined {
    const inBase = route.startsWith(`${project.base}/`) ? route.slice(project.base.length + 1) : route;
    const served = [route, inBase, project.fallbackOf(route) ?? route].flatMap(routes.pagesAt).map(({ file }) => file);
    return served.find((file) => !graph.editions.of(file).isTranslation) ?? served[0];
  }

  return entries.flatMap((entry): Named[] => {
    const { folder, route, idOf } = entry.naming;
    const { path } = splitAddress(entry.value);
    if (isExternal(entry.value) || path === "") return [];
    const ways = [
      ["path", () => (folder === undefined ? undefined : byPath(joined(folder, path), entry))],
      ["address", () => (route === undefined ? undefined : byAddress(joined(route, path)))],
      ["id", () => idOf && byId(entry.value, entry.naming)],
    ] as const;
    for (const [by, find] of ways) {
      const target = find();
      if (target !== undefined) return [{ entry, target, by }];
    }
    return [];
  });
}

/** `now` as a replacement for `written`, which stood for the address `old`. It ends as its own address does, unless `written` did not. */
export function withEndingOf(written: string, old: string, now: string): string {
  const [ending = "", oldEnding = ""] = [written, old].map((each) => ENDING.exec(each)?.[0]);
  if (ending === oldEnding || now === "/") return now;
  return ending === ".html" && now.endsWith("/") ? `${now}index.html` : now.replace(ENDING, "") + ending;
}

function relativeTo(folder: string, path: string, written: string): string {
  const rest = posix.relative(`/${folder}`, `/${path}`);
  const lead = /^\.?\//.exec(written)?.[0] ?? "";
  return (lead === "./" && rest.startsWith("..") ? "" : lead) + rest + (path.endsWith("/") && rest ? "/" : "");
}

function pathLike(written: string, old: string, now: string, isFolder: boolean): string {
  const slash = written.endsWith("/") ? "/" : "";
  if (isFolder) return now + slash;
  if (namesFile(written) && nameOf(old).toLowerCase() === nameOf(written).toLowerCase()) return now;
  const omitsIndex =
    INDEX_PAGE.test(nameOf(old)) && withoutExtension(nameOf(written)) !== withoutExtension(nameOf(old));
  if (omitsIndex && INDEX_PAGE.test(nameOf(now))) return folderOf(now) + slash;
  return withoutExtension(now) + (/\.html$/.exec(written)?.[0] ?? "");
}

export interface Renaming {
  readonly before: LinkGraph;
  readonly after: LinkGraph;
  /** Where a file or folder is afterwards. */
  locate(path: string): string;
}

/** What an entry must say once its file, or the menu itself, has moved. Null if the menu has no name for it. */
export function nameAfter({ entry, target, by }: Named, { before, after, locate }: Renaming): string | null {
  const { folder = "", route = "", idOf } = entry.naming;
  const { path: written } = splitAddress(entry.value);
  const suffix = /[?#].*/.exec(entry.value)?.[0] ?? "";
  const now = locate(target);
  if (by === "id") return idOf?.(now, after.layout.routesOf(after.projectOf(now)).dataOf(now)) ?? null;
  if (by === "path") {
    if (now === target && locate(folder) === folder) return entry.value;
    return relativeTo(locate(folder), pathLike(written, target, now, !before.site.has(target)), written) + suffix;
  }
  const [old, address] = [before.addressOf(target), after.addressOf(now)];
  if (old === null || address === null) return null;
  if (old === address) return entry.value;
  // The name may leave out the start of the address: the site's base, or its default language.
  const named = joined(route, written).replace(/(?:\/index)?\.(?:html|md)$/, "");
  const omitted = old.slice(0, Math.max(0, old.toLowerCase().lastIndexOf(`/${named.toLowerCase()}`)));
  if (!address.startsWith(`${omitted}/`)) return null;
  return relativeTo(route, withEndingOf(written, old, address).slice(omitted.length), written) + suffix;
}
