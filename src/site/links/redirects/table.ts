// The redirects of one project: its generator's, its host's, and the aliases in its pages' front matter.
import { lazy } from "../../../core/lazy.ts";
import { readConfigFile } from "../../config-files/read.ts";
import { findAll } from "../../config-files/tree.ts";
import type { Project } from "../../generators/define.ts";
import { decoded, folderOf, joined, nameOf, routeKey, within } from "../address.ts";
import type { Routes } from "../routes.ts";
import { mentionedRoutes } from "./mentions.ts";
import { type Redirect, redirectsInLines, redirectsInLists, redirectsInMap } from "./redirect.ts";
import { hasWildcard, routePattern } from "./route-pattern.ts";

export interface RedirectTable {
  readonly all: readonly Redirect[];
  /** The redirect that answers a route, with its wildcards filled in. */
  at(route: string): Redirect | undefined;
  ofFile(path: string): Redirect | undefined;
  /** Whether a route is named in a rule that cannot be read, such as a rewrite or a script. */
  isMentioned(route: string): boolean;
}

const HOST_FILE = /^(?:netlify\.toml|(?:vercel|firebase|staticwebapp\.config)\.json|next\.config\.\w+)$/;
const REDIRECT_FILE =
  /redirect[^/]*\.(?:json|ya?ml|toml|txt|conf|map|csv|[cm]?[jt]s)$|(?:^|\/)_redirects[^/]*$|index\.redirects$/i;
/** A sidebar can give a generated index page its own address. */
const MAY_NAME_ROUTES = /(?:^|\/)(?:_category_|sidebars?[\w-]*|middleware)\.\w+$|\.htaccess$/i;

function aliasesIn(project: Project, routes: Routes): Redirect[] {
  if (project.aliasKeys.length === 0) return [];
  return routes.pages().flatMap((path) => {
    const aliases = project.aliasKeys
      .flatMap((key) => routes.dataOf(path)[key])
      .filter((alias) => typeof alias === "string");
    if (aliases.length === 0 || !routes.isPublished(path)) return [];
    const [address = ""] = routes.of(path);
    const mount = project.mounts.find(({ folder }) => within(folder, path) !== null)?.route ?? "";
    // Versions of Hugo differ in whether an alias counts from the site's root, the language's or the page's folder.
    const tops = (alias: string): string[] =>
      alias.startsWith("/") ? [mount, ""] : [folderOf(joined("", address)), ""];
    return aliases
      .flatMap((alias) => [...new Set(tops(alias).map((top) => `/${joined(top, alias)}`))])
      .map((from) => ({ from, to: `/${address}`, toFile: path, written: { path } }));
  });
}

async function redirectsInFile(path: string, { site, files }: Project): Promise<Redirect[]> {
  if (/_redirects$|\.txt$/.test(path)) return redirectsInLines(path, site.files.read(path).toString());
  if (files.textOf(path).includes('"redirections"')) return [];
  const config = await readConfigFile(site.files, path);
  if (HOST_FILE.test(nameOf(path))) return findAll(config, "redirects").flatMap(redirectsInLists);
  return [...redirectsInLists(config), ...redirectsInMap(config).filter(({ from }) => from.startsWith("/"))];
}

export async function redirectTable(project: Project, routes: Routes): Promise<RedirectTable> {
  const { site, files, folder, base, config, configText } = project;
  const isOurs = (path: string): boolean =>
    (within(folder, path) !== null || within(folderOf(path), folder) !== null) && !files.isHidden(path);
  const ruleFiles = site.files.paths.filter(
    (path) => (REDIRECT_FILE.test(path) || HOST_FILE.test(nameOf(path))) && isOurs(path),
  );
  const lists = [await project.redirects(), findAll(config, "redirects").flatMap(redirectsInLists)];
  for (const path of ruleFiles.filter(files.textOf)) lists.push(await redirectsInFile(path, project));
  const all = [...lists.flat(), ...aliasesIn(project, routes)];

  const exact = new Map<string, Redirect>();
  const byFile = new Map<string, Redirect>();
  const patterns: { redirect: Redirect; fill: (route: string) => string | undefined }[] = [];
  for (const redirect of all) {
    const { from, fromFile } = redirect;
    if (fromFile) byFile.set(fromFile.toLowerCase(), redirect);
    // A rule for every address is a fallback, such as a "not found" page.
    if (hasWildcard(from)) {
      if (/^\/[\w-]|\/[\w-]+(?:\/|$)/.test(from)) patterns.push({ redirect, fill: routePattern(from, redirect.to) });
      continue;
    }
    const addresses = from === "" && fromFile ? routes.of(fromFile) : [decoded(from)];
    for (const key of addresses.map(routeKey)) if (!exact.has(key)) exact.set(key, redirect);
  }

  function at(address: string): Redirect | undefined {
    const found = exact.get(routeKey(address));
    if (found) return found;
    for (const { redirect, fill } of patterns) {
      const to = fill(`/${address}`);
      if (to !== undefined) return { ...redirect, to };
    }
    return undefined;
  }

  const mentions = lazy(() => {
    const others = site.files.paths.filter((path) => MAY_NAME_ROUTES.test(path) && isOurs(path));
    return mentionedRoutes([configText, ...[...ruleFiles, ...others].map(files.textOf)]);
  });
  const withBase = (route: string): string[] => (base === "" ? [route] : [`${base}/${route}`, route]);
  const inMounts = (route: string): string[] => project.mounts.flatMap((mount) => within(mount.route, route) ?? []);
  return {
    all,
    at: (route) => withBase(route).map(at).find(Boolean),
    ofFile: (path) => byFile.get(path.toLowerCase()),
    isMentioned: (route) => [...withBase(route), ...inMounts(route)].some(mentions()),
  };
}
