import { slug } from "github-slugger";
import type { Data } from "../values.ts";
import { folderOf, joined, nameOf, within, withoutExtension } from "./address.ts";
import type { Mount, Project } from "./projects.ts";

const INDEX = /(?:^|\/)(?:_?index|readme)$/i;
/** Docusaurus drops `01-` from a name, but not the start of a version or a date. */
const NUMBER_PREFIX = /(?<=^|\/)(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s/])/g;
const DATE_PREFIX = /(?<=^|\/)(\d{4})-(\d\d)-(\d\d)-/;
const LANGUAGE_SUFFIX = /^(.*)\.([a-z]{2}(?:-[a-z]{2,4})?)$/i;
const ALIAS_KEYS = ["aliases", "alias", "redirect_from", "redirectFrom", "redirects", "uri"];

/** What is left of a route once the differences that servers and generators forgive are taken out. */
export function routeKey(route: string): string {
  const bare = route.replace(/^\/+|\/+$/g, "").replace(/\.(?:html?|mdx?|markdown)$/i, "");
  return bare.replace(INDEX, "").toLowerCase().normalize().replaceAll(" ", "-");
}

/** A path in a mount, without its extension, as the generator serves it. The usual form comes first. */
function formsOf(stem: string, { generator, config }: Project): string[] {
  const [, untranslated, language] = LANGUAGE_SUFFIX.exec(stem) ?? [];
  const translated = untranslated && language ? [`${language}/${untranslated}`, untranslated] : [];
  const dated = DATE_PREFIX.test(stem) ? [stem.replace(DATE_PREFIX, "$1/$2/$3/"), stem.replace(DATE_PREFIX, "")] : [];
  if (generator.name === "Docusaurus") {
    const plain = stem.replace(NUMBER_PREFIX, "");
    const own = nameOf(plain).toLowerCase() === nameOf(folderOf(plain)).toLowerCase() ? folderOf(plain) : plain;
    return [...dated, own, ...(config.includes("numberPrefixParser") ? [stem] : [])];
  }
  if (generator.name === "Jekyll") {
    const collected = [...dated, stem].map((form) => form.replace(/(?<=^|\/)_(?:posts|pages)\//, "").replace(/^_/, ""));
    return [...collected, ...dated.map((form) => form.replace("_posts/", "posts/"))];
  }
  const slugged = stem.replace(/[^/]+/g, (part) => slug(part));
  if (generator.name === "Astro") return [slugged, stem];
  if (generator.name === "Hugo") return [...translated, stem.toLowerCase().replaceAll(" ", "-"), slugged, ...dated];
  return [stem, stem.replace(NUMBER_PREFIX, ""), ...translated, ...dated];
}

/** Where a page's front matter moves it to from `own`, if anywhere. */
function movedRoutes(own: string, isIndex: boolean, data: Data, { route }: Mount, { generator }: Project): string[] {
  const text = (key: string): string[] => (typeof data[key] === "string" && data[key] !== "" ? [data[key]] : []);
  const [slugged] = [...text("slug"), ...(generator.name === "Docusaurus" && !isIndex ? text("id") : [])];
  const whole = [...text("permalink"), ...text("url")].filter((url) => !url.includes("://"));
  if (slugged === undefined) return whole;
  const beside = [
    joined(isIndex && generator.name === "Docusaurus" ? own : folderOf(own), slugged),
    joined(own, slugged),
  ];
  const fromMount = joined(route, slugged);
  return [
    ...whole,
    ...(slugged.startsWith("/") || generator.name === "Astro" ? [fromMount, ...beside] : [...beside, fromMount]),
  ];
}

/** Whether the generator obeys a key that moves this page, so that its path is no route any more. */
function leavesItsPath(data: Data, isIndex: boolean, { generator }: Project): boolean {
  const keys: Partial<Record<typeof generator.name, string[]>> = {
    Docusaurus: ["slug"],
    Astro: ["slug"],
    Hugo: isIndex ? ["url"] : ["url", "slug"],
    Jekyll: ["permalink"],
    Eleventy: ["permalink"],
  };
  return (keys[generator.name] ?? []).some((key) => typeof data[key] === "string" && /^[^:{]+$/.test(data[key]));
}

/** The routes at which a file may be served, the likeliest first. */
export function routesOf(path: string, data: Data, project: Project, mounts = project.mounts): string[] {
  const routes = mounts.flatMap((mount) => {
    const rest = within(mount.folder, path);
    if (rest === null) return [];
    const stem = withoutExtension(rest);
    const isIndex = INDEX.test(stem);
    const own = formsOf(stem, project).map((form) => joined(mount.route, form.replace(INDEX, "")));
    const moved = movedRoutes(own[0] ?? "", isIndex, data, mount, project);
    return leavesItsPath(data, isIndex, project) && moved.length > 0 ? moved : [...own, ...moved];
  });
  return [...new Set(routes.map((route) => joined("", route)))];
}

/** The routes that lead on to a page at `route`. */
export function aliasesOf(route: string, data: Data): string[] {
  const aliases = ALIAS_KEYS.flatMap((key) => data[key]).filter((alias) => typeof alias === "string");
  return aliases.flatMap((alias) => (alias.startsWith("/") ? [alias] : [alias, joined(folderOf(route), alias)]));
}
