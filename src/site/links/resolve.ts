// What a link's path leads to, by the rules of its page's generator.
import type { LinkRequest, Lookup, Project } from "../generators/define.ts";
import { decoded, folderOf, joined, leavesTop, MARKDOWN, namesFile, routeKey, within } from "./address.ts";
import type { Layout } from "./layout.ts";
import { ELSEWHERE, type Missing, type Resolution, unknown } from "./resolution.ts";
import { resolveAddress } from "./resolve-address.ts";
import type { Link } from "./scan-links.ts";

/** Templates, import aliases and the stand-ins that authors write in examples. */
const NOT_AN_ADDRESS =
  /[{}<>$*|]|\.\.\.|…|%[sd]\b|^[@:~]|\/:\w|(?:^|\/)path\/to\/|^(?:url|uri|link|href|path|todo|tbd|x+)$|(?:^|[-_])(?:url|link|here)$/i;
const TAGS: readonly Link["form"][] = ["ref", "link", "post"];

function firstFile(places: readonly string[] = [], { files, ignoresCase }: Project): string | undefined {
  for (const place of places) {
    const file = files.exact(place);
    if (file !== undefined) return file;
  }
  return ignoresCase ? places.map(files.inAnyCase).find(Boolean) : undefined;
}

/** Whether the folder that a missing file would be in is ours to judge. */
function isHeldFile({ path }: LinkRequest, places: readonly string[], { files, mounts }: Project): boolean {
  const [place = ""] = places;
  if (path.startsWith("/")) return places.some((each) => each.includes("/") && files.isFolder(folderOf(each)));
  const isBelowFile = [...place.matchAll(/\//g)].some(({ index }) => files.exact(place.slice(0, index)));
  const isInSite = mounts.some(({ folder }) => within(folder, place) !== null);
  return files.isFolder(folderOf(place)) || isBelowFile || (namesFile(path) && isInSite);
}

function excuseFor(
  request: LinkRequest,
  lookup: Lookup,
  lost: Missing,
  project: Project,
  layout: Layout,
): string | undefined {
  const { path, from, beside } = request;
  const isRelative = !path.startsWith("/");
  if (
    NOT_AN_ADDRESS.test(
      path.replace(/^(?:~|@site)\//, lookup.files?.length && !lookup.files.includes(beside) ? "" : "$&"),
    )
  )
    return "addresses that are templates or stand-ins";
  if (isRelative && lookup.address === undefined && leavesTop(beside)) return "links that leave the repository";
  if (lost.places.some(project.files.isHidden)) return "links into submodules, symbolic links or dependencies";
  if (isRelative && project.isPartial(from) && (project.isExact || lookup.address !== undefined))
    return "relative links in files that other pages include";
  if (lost.near) return undefined;
  const routes = layout.routesOf(project);
  const inMounts = (place: string): string[] =>
    project.mounts.flatMap(({ folder, route }) =>
      [within(folder, place) ?? []].flat().map((rest) => joined(route, rest)),
    );
  const names = lookup.address === undefined ? lost.places.slice(0, 1).flatMap(inMounts) : lost.routes;
  const isListPage = (route: string): boolean => !project.isExact && (route === "" || routes.isSection(route));
  const mayExist =
    names.some((route) => project.mayGenerate(route.replace(/\.html$/, ""))) ||
    lost.routes.some((route) => routes.mayBeUnplaced(route) || isListPage(routeKey(route)));
  return mayExist ? "links to pages that the build may make" : undefined;
}

/** `written` has no query or fragment, and is not yet decoded. */
export function resolvePath(written: string, form: Link["form"], from: string, layout: Layout): Resolution {
  if (written === "") return { kind: "found", files: [from] };
  const project = layout.projects.of(from);
  if (TAGS.includes(form) && !project.tags.includes(form)) return unknown("links in a site's own template tags");
  const path = decoded(written);
  const request = { path, written, form, from, beside: joined(folderOf(from), path) };
  const lookup = project.lookUp(request);
  const routes = layout.routesOf(project);

  const file = firstFile(lookup.files, project);
  if (file !== undefined) {
    if (routes.isPublished(file) || !routes.isPublished(from)) return { kind: "found", files: [file] };
    return { kind: "missing", places: [], routes: [], isHeld: true, near: { file, fault: "unpublished" } };
  }
  const served =
    lookup.address === undefined ? undefined : resolveAddress(lookup.address, from, project, layout, routes);
  if (served?.kind === "found") return served;
  const folder = project.isExact ? undefined : lookup.files?.find(project.files.isFolder);
  if (folder !== undefined) return { kind: "found", files: [folder] };
  const doubtful = firstFile(lookup.doubtful, project) ?? lookup.doubtful?.find(project.files.isFolder);
  if (doubtful !== undefined) return { kind: "found", files: [doubtful], isDoubtful: true };
  if (lookup.unknown !== undefined) return unknown(lookup.unknown);

  const looked = [...(lookup.files ?? []), ...(lookup.doubtful ?? [])];
  const isByFile = served === undefined || (lookup.files?.length ?? 0) > 0;
  if (served?.kind === "unknown" && !(isByFile && namesFile(path))) return served;
  const address = served?.kind === "missing" ? served : undefined;
  const places = [
    ...new Set([...(path.startsWith("/") ? [] : [request.beside]), ...looked, ...(address?.places ?? [])]),
  ];
  if (places.length === 0 && address === undefined) return unknown(ELSEWHERE);
  const unserved = namesFile(path) ? firstFile(places, project) : undefined;
  const lost: Missing = {
    kind: "missing",
    places: TAGS.includes(form) || /^[~@]/.test(path) ? looked : places,
    routes: address?.routes ?? [],
    near: address?.near ?? (unserved === undefined ? undefined : { file: unserved, fault: "unserved" }),
    isHeld:
      TAGS.includes(form) ||
      (project.isExact && !path.startsWith("/") && MARKDOWN.test(path) && !leavesTop(request.beside)) ||
      (address?.isHeld ?? false) ||
      (isByFile && isHeldFile(request, looked.length > 0 ? looked : places, project)),
  };
  return { ...lost, excuse: excuseFor(request, lookup, lost, project, layout) };
}
