// Follows an address as a browser and a server would.
import type { Project } from "../generators/define.ts";
import { folderOf, joined, leavesTop, namesFile, routeKey, within } from "./address.ts";
import type { Layout } from "./layout.ts";
import { ELSEWHERE, type Found, type Missing, type NearMiss, type Resolution, unknown } from "./resolution.ts";
import type { Routes } from "./routes.ts";

/** A version's pages are often built from another branch or repository. */
const VERSION = /(?:^|\/)(?:v?\d{1,3}(?:\.[\dx]+)*|latest|stable|next|current|nightly)$/;

/** Servers add a missing `/`, and most a missing `.html`. They take neither away. */
function answers(address: string, asked: string): boolean {
  const plain = asked.replace(/(?<=^|\/)index(?:\.html)?$/, "").normalize();
  return [plain, `${plain}/`, `${plain}.html`].includes(address.normalize());
}

/** Of several editions at one address, a reader is shown that of the page's own language and version. */
function nearestEditions(files: readonly string[], from: string, { editions }: Layout): readonly string[] {
  if (files.length < 2) return files;
  const own = editions.of(from);
  const inLanguage = (language: string | null): string[] =>
    files.filter((file) => editions.of(file).language === language);
  const shown = [inLanguage(own.language), inLanguage(null)].find((each) => each.length > 0) ?? files;
  const isOtherVersion = (file: string): number => Number(editions.of(file).version !== own.version);
  return shown.toSorted((a, b) => isOtherVersion(a) - isOtherVersion(b));
}

function serve(asked: string, project: Project, routes: Routes, from: string): { files: string[]; near?: NearMiss } {
  const pages = routes.pagesAt(asked);
  const matching = project.isExact ? pages.filter(({ address }) => answers(address, asked)) : pages;
  // Pages that are not published may well be published together.
  const shown = matching.filter(({ file }) => routes.isPublished(file) || !routes.isPublished(from));
  if (shown.length > 0) return { files: [...new Set(shown.map(({ file }) => file))] };
  const copied = routes.fileAt(joined("", asked));
  if (copied !== undefined) return { files: [copied] };
  const [page] = [...matching, ...pages];
  if (page === undefined) return { files: [] };
  const isCase = answers(page.address.toLowerCase(), asked.toLowerCase());
  const fault = !routes.isPublished(page.file) ? "unpublished" : isCase ? "case" : "ending";
  return { files: [], near: { file: page.file, fault } };
}

function isHeld(route: string, isRelative: boolean, project: Project, routes: Routes): boolean {
  const parent = folderOf(route);
  if (VERSION.test(routeKey(route))) return false;
  if (project.isWholeSite && !VERSION.test(route.split("/")[0] ?? "")) return true;
  if (namesFile(route)) return isRelative || (parent !== "" && routes.placesOf(parent).some(project.files.isFolder));
  if (project.sharesHost && !isRelative && routes.hasSubsections(parent)) return false;
  const isBelowPage = parent === "" || routes.pagesAt(parent).length > 0;
  return routes.isSection(parent) || (isRelative && project.name !== null && isBelowPage);
}

/** The addresses that a browser may ask for, keeping a final slash. */
function addressesFor(path: string, from: string, routes: Routes): string[] {
  const ending = /(?:^|\/)\.{0,2}$/.test(path) ? "/" : "";
  const folders = path.startsWith("/") ? [""] : routes.of(from).map(folderOf);
  return [...new Set(folders.map((folder) => (joined(folder, path) + ending).replace(/^\/$/, "")))];
}

export function resolveAddress(
  path: string,
  from: string,
  project: Project,
  layout: Layout,
  routes: Routes,
): Resolution {
  const isRelative = !path.startsWith("/");
  const whole = addressesFor(path, from, routes);
  if (whole.length === 0) return unknown("relative links in pages whose address is not known");
  const inBase = isRelative || project.base === "" ? whole : whole.flatMap((each) => within(project.base, each) ?? []);
  const asked = (project.needsBase && !isRelative ? inBase : [...new Set([...inBase, ...whole])]).filter(
    (each) => !leavesTop(each),
  );
  const found = (files: readonly string[]): Found => ({ kind: "found", files: nearestEditions(files, from, layout) });

  const direct = asked.map((address) => serve(address, project, routes, from));
  const reached = direct.find(({ files }) => files.length > 0);
  if (reached) return found(reached.files);
  const fallbacks = asked.flatMap((address) => project.fallbackOf(address) ?? []);
  const shown = fallbacks.flatMap((address) => serve(address, project, routes, from).files);
  if (shown.length > 0) return found(shown);

  const lost = asked.map((address) => joined("", address));
  const places = lost.flatMap(routes.placesOf);
  if (lost.length > 0) {
    const near = direct.find((each) => each.near)?.near;
    const held = near !== undefined || lost.some((route) => isHeld(route, isRelative, project, routes));
    return { kind: "missing", places, routes: lost, isHeld: held, near } satisfies Missing;
  }
  const [file] = isRelative
    ? []
    : whole.flatMap((address) => (address === "" ? [] : serve(address, project, routes, from).files));
  if (file === undefined) return unknown(ELSEWHERE);
  return { kind: "missing", places, routes: [], isHeld: true, near: { file, fault: "base" } };
}
