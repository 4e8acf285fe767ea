// The pages that only a link could lead to, as they are in no menu and are not meant to stand alone.
import { isRecord } from "../../core/json.ts";
import type { Project } from "../../site/generators/define.ts";
import { nameOf, routeKey, within } from "../../site/links/address.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { isPartial } from "../../site/links/partials.ts";
import { isMenuPage, type Menus } from "../../site/menus/menu.ts";
import { resolveEntries } from "../../site/menus/names.ts";
import { isTestData } from "../../site/test-data.ts";
import type { Data } from "../../site/values.ts";

/** Such names as `security.md` are also those of ordinary pages, so most count only in capitals. */
const REPOSITORY_FILE =
  /^(?:[A-Z][A-Z_-]{3,}|[Rr]eadme|[Ll]icen[cs]e|[Cc]hangelog|[Cc]ontributing|ThirdPartyNotices|404)\./;
const HOME_PAGE = /^(?:_?index|home)\.\w+$/i;
const REDIRECT_KEYS = ["redirect", "redirect_to", "redirect_url", "redirectTo"];

/** It is left out on purpose, or only sends readers on. */
function isUnlisted(data: Data): boolean {
  const isHidden = [data.unlisted, data.hidden, data.noindex, isRecord(data.sidebar) && data.sidebar.hidden].includes(
    true,
  );
  return isHidden || REDIRECT_KEYS.some((key) => data[key] !== undefined);
}

function isHome(path: string, { mounts, base, defaultLanguage = "en" }: Project, graph: LinkGraph): boolean {
  if (mounts.some(({ folder }) => HOME_PAGE.test(within(folder, path) ?? ""))) return true;
  return [base, `${base}/${defaultLanguage}`].map(routeKey).includes(routeKey(graph.addressOf(path) ?? ".."));
}

export function isDraft(path: string, { decidesBuild }: Menus, graph: LinkGraph): boolean {
  const routes = graph.layout.routesOf(graph.projectOf(path));
  return (
    routes.dataOf(path).draft === true ||
    /(?:^|\/)(?:drafts|_[^/]+)\//.test(path) ||
    (!decidesBuild && !routes.isPublished(path))
  );
}

/** A translation stands or falls with its source, and a released version is left as it is. */
export function candidatesIn(pages: readonly string[], project: Project, menus: Menus, graph: LinkGraph): string[] {
  const { editions } = graph;
  const named = resolveEntries(menus.entries, project, graph);
  const listed = new Set(named.map(({ target }) => editions.of(target).source));
  const folders = named.filter(({ entry }) => entry.role === "lists").map(({ target }) => target);
  const { dataOf } = graph.layout.routesOf(project);
  return pages.filter((path) => {
    if (listed.has(path) || folders.some((folder) => within(folder, path) !== null)) return false;
    const { isTranslation, version } = editions.of(path);
    if (isTranslation || version !== null || REPOSITORY_FILE.test(nameOf(path)) || isMenuPage(path)) return false;
    if (isPartial(path) || menus.needsNoEntry?.(path, dataOf(path)) || isUnlisted(dataOf(path))) return false;
    return !isHome(path, project, graph) && !isTestData(path, project) && !isDraft(path, menus, graph);
  });
}
