// Ways to write a path to a target in the style of an old one. The caller tries each, and keeps the first that works.
import { posix } from "node:path";
import type { Mount, Project } from "../generators/define.ts";
import { folderOf, joined, MARKDOWN, nameOf, namesFile, routeKey, within, withoutExtension } from "./address.ts";
import type { Routes } from "./routes.ts";
import type { Link } from "./scan-links.ts";

export interface Respelling {
  readonly old: string;
  readonly form: Link["form"];
  readonly from: string;
  readonly target: string;
}

const INDEX_PAGE = /(?:^|\/)(?:_?index|readme)\.\w+$/i;

const stemOf = (file: string): string => (INDEX_PAGE.test(file) ? folderOf(file) || "." : withoutExtension(file));

function relativeTo(folder: string, target: string, old: string): string {
  const path = posix.relative(`/${folder}`, `/${target}`);
  // Without a final slash, `.` and `..` would not reach a page that is served as `name` or `name.html`.
  if (/^[./]*$/.test(path) && target !== "" && !target.endsWith("/") && !old.endsWith("/"))
    return `${path ? `${path}/` : ""}../${nameOf(target)}`;
  return old.startsWith("./") && !path.startsWith("../") && path !== ".." ? `./${path}` : path || ".";
}

/** A path with the old one's ending, and then with the address's own. */
function endings(old: string, path: string, address: string): string[] {
  const ending = /(?:\.html?|\/)$/i.exec(old)?.[0] ?? "";
  const own = /(?:\.html?|\/)$/i.exec(address)?.[0] ?? "";
  const stem = path.replace(/\/$|\.html?$/i, "");
  const isFolder = own === "/" || address === "";
  const like = isFolder && ending.startsWith(".") ? `${stem}/index${ending}` : stem + ending;
  return [like || "/", stem + own || "/"];
}

/** Where a file may be served from several folders, those in which the old route made sense. */
function mountsLike(route: string, { mounts, files, name }: Project, routes: Routes): readonly Mount[] {
  const former = routes.formerlyAt(route);
  const fitting = mounts.filter((mount) => {
    if (former) return routes.of(former, [mount]).some((address) => routeKey(address) === routeKey(route));
    const [first = "", ...rest] = within(mount.route, route)?.split("/") ?? [];
    return first !== "" && (rest.length === 0 ? mount.route !== "" : files.isFolder(joined(mount.folder, first)));
  });
  return fitting.length > 0 || (name === null && mounts.length > 1) ? fitting : mounts;
}

function sharedLength(one: string, other: string): number {
  const parts = other.split("/");
  const differs = one.split("/").findIndex((part, index) => part !== parts[index]);
  return differs === -1 ? parts.length : differs;
}

function absoluteAddresses({ old, target }: Respelling, project: Project, routes: Routes): string[] {
  const inBase = project.base === "" ? null : within(project.base, joined("", old));
  const route = inBase ?? joined("", old);
  const fitting = routes.of(target, mountsLike(route, project, routes));
  const addresses = fitting.length > 0 || project.name === null ? fitting : routes.of(target);
  const bases = project.base === "" ? [""] : inBase === null ? ["", `/${project.base}`] : [`/${project.base}`, ""];
  // A link that a missing translation's fallback answered stays in its language.
  const [language] = project.fallbackOf(route) === undefined ? [] : route.split("/");
  const inLanguage = addresses
    .flatMap((address) => (language ? [`${language}/${address}`, address.replace(/^[^/]*/, language)] : []))
    .filter(
      (address) =>
        addresses.map(routeKey).includes(routeKey(project.fallbackOf(address) ?? "..")) &&
        routes.pagesAt(address).length === 0,
    );
  return [...inLanguage, ...addresses]
    .toSorted((a, b) => sharedLength(b, route) - sharedLength(a, route))
    .flatMap((address) => bases.flatMap((base) => endings(old, `${base}/${address}`, address)));
}

function relativeAddresses({ old, from, target }: Respelling, routes: Routes): string[] {
  const folders = routes.of(from).map(folderOf);
  // Where the page may be served with or without a final slash, the old link shows which its author had in mind.
  const folder = folders.find((each) => routes.isSection(folderOf(joined(each, old)))) ?? folders[0];
  if (folder === undefined) return [];
  return routes
    .of(target)
    .toSorted((a, b) => sharedLength(b, folder) - sharedLength(a, folder))
    .flatMap((address) => endings(old, relativeTo(folder, address, old), address));
}

/** The best first, and not yet percent-encoded. */
export function spellings(request: Respelling, project: Project, routes: Routes): string[] {
  const { old, form, from, target } = request;
  const lead = /^(?:~|@site)?\//.exec(old)?.[0] ?? "";
  const roots = [...project.statics, ...project.mounts].map(({ folder }) => folder);
  const rooted = [...roots, project.folder, ""].flatMap((root) => within(root, target) ?? []);
  const beside = relativeTo(folderOf(from), target, old);
  if (form === "post") return [withoutExtension(nameOf(target))];
  if (form === "link") return rooted.map((path) => lead + path);
  if (form === "ref") {
    const paths = [...(lead ? [] : [beside]), ...rooted.map((path) => `/${path}`)];
    return namesFile(old) ? paths : paths.map(stemOf);
  }
  const addresses = (): string[] =>
    lead ? absoluteAddresses(request, project, routes) : relativeAddresses(request, routes);
  if (!namesFile(old) && project.isPage(target)) {
    const asFile = lead ? rooted.map((path) => lead + stemOf(path)) : [stemOf(beside)];
    return [...addresses(), ...(project.name === null && lead ? [] : asFile)];
  }
  // `/docs/a.md` counts from the repository's top, and `/a.md` from that of the site.
  const isFromTop = old.split("/")[1] === target.split("/")[0];
  const asFiles = lead ? (isFromTop ? [target, ...rooted] : rooted).map((path) => lead + path) : [beside];
  if (MARKDOWN.test(old))
    return [...asFiles, ...asFiles.map((path) => path.replace(/README\.md$/, "index.md")), beside];
  if (!namesFile(old) && project.files.isFolder(target))
    return asFiles.map((path) => (old.endsWith("/") ? `${path}/` : path));
  return lead === "/" && !isFromTop ? [...addresses(), ...asFiles] : [...asFiles, ...addresses()];
}
