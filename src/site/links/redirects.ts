import type { Site } from "../site.ts";
import { decoded } from "./address.ts";
import type { FileIndex } from "./file-index.ts";
import { settings } from "./generators.ts";
import { routeKey } from "./page-routes.ts";
import type { Project } from "./projects.ts";

const RULE_FILE =
  /(?:^|\/)(?:[^/]*redirect[^/]*\.(?:json|ya?ml|toml|txt|[cm]?[jt]s)|_redirects|netlify\.toml|(?:vercel|firebase|docs|mint|staticwebapp\.config)\.json|next\.config\.\w+|_category_\.\w+|sidebars\.\w+)$/i;
/** `"/old": "/new"`, `old.md: new.md` and `/old /new 301`. */
const MAPPING =
  /(?:^|[{,])[ \t]*["']?(\/[^\s"']{0,500}?|[^\s"']{1,500}\.md)["']?(?:[ \t]*[:=][ \t]|[:=]["']|[ \t]+\S)/gm;
const LISTED = /\bfrom:\s*\[([^\]]{1,5000})\]/g;
const WILDCARD = /[*:([]/;

function sourcesIn(text: string): string[] {
  return [
    ...settings(text, "from|source|source_path|source_path_from_root|route|slug"),
    ...[...text.matchAll(MAPPING)].map(([, source = ""]) => source),
    ...[...text.matchAll(LISTED)].flatMap(([, items = ""]) => items.match(/\/[^\s"']*/g) ?? []),
  ];
}

/** Whether a rule of the host, the generator or a plugin answers a route for which there is no page. */
export function redirectsOf(site: Site, project: Project, files: FileIndex): (route: string) => boolean {
  const texts = [project.config, ...site.files.paths.filter((path) => RULE_FILE.test(path)).map(files.textOf)];
  const sources = texts.flatMap(sourcesIn).map(decoded);
  const exact = new Set(sources.map(routeKey));
  // A rule for every route is a fallback, such as a "not found" page.
  const prefixes = sources
    .filter((source) => source.startsWith("/") && WILDCARD.test(source))
    .map((source) => source.slice(1, source.search(WILDCARD)).toLowerCase())
    .filter(Boolean);
  return (route) => exact.has(routeKey(route)) || prefixes.some((prefix) => `${routeKey(route)}/`.startsWith(prefix));
}
