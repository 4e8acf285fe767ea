import { posix } from "node:path";
import { valueAt } from "./keys.ts";
import { readableFacts } from "./open-site.ts";
import type { PageFacts } from "./page.ts";
import type { Site } from "./site.ts";
import { textOf } from "./values.ts";

/** Each name's pages. */
type Directory = ReadonlyMap<string, readonly string[]>;

const EXTENSION = /\.(?:mdx?|markdown|html)$/i;
/** Files that stand for their folder. */
const FOLDER_PAGE = /\/(?:_?index|readme|rule|\+?page)$/;

const directories = new WeakMap<Site, { declared: Directory; byPath: Directory }>();

/** The pages that an index page lists, in its order, and the entries that name no one page. */
export function indexEntries(facts: PageFacts, site: Site): { pages: string[]; dangling: string[] } | null {
  const { index } = facts;
  if (!index) return null;
  const pages = new Set<string>();
  const dangling: string[] = [];
  for (const entry of index) {
    const path = pageNamed(entry, facts.path, site);
    if (path === null) dangling.push(entry);
    else if (path !== facts.path) pages.add(path);
  }
  return { pages: [...pages], dangling };
}

/** Reads the facts of every page once. An index page stands under its title, however a page refers to it. */
export function categoriesOf(site: Site): (path: string) => string[] {
  const own = new Map<string, readonly string[]>();
  const listed = new Map<string, string[]>();
  const titles = new Map<string, string>();
  for (const facts of readableFacts(site)) {
    const { categories } = facts;
    if (categories.length > 0) own.set(facts.path, categories);
    const entries = indexEntries(facts, site);
    if (!entries) continue;
    const title = displayName(facts);
    for (const name of [title, ...declaredNames(facts), ...pathNames(facts.path)]) titles.set(plainName(name), title);
    for (const page of entries.pages) add(listed, page, title);
  }

  function display(name: string, from: string): string {
    const title = titles.get(plainName(name));
    if (title !== undefined || !EXTENSION.test(name)) return title ?? name;
    const path = pageNamed(name, from, site);
    const [facts] = readableFacts({ pages: path ? [path] : [], facts: site.facts });
    return facts ? displayName(facts) : posix.basename(name).replace(EXTENSION, "");
  }

  return (path) => {
    if (!own.has(path) && !listed.has(path)) return [];
    const named = own.get(path)?.map((name) => display(name, path)) ?? [];
    return [...new Set([...named, ...(listed.get(path) ?? [])])];
  };
}

function displayName({ title, data, path }: PageFacts): string {
  return title ?? textOf(valueAt(data, "name")) ?? posix.basename(plainName(path));
}

function pageNamed(entry: string, from: string, site: Site): string | null {
  const written = entry.replaceAll("\\", "/");
  const beside = posix.join(posix.dirname(from), written);
  const file = [written.replace(/^\//, ""), beside].find((path) => EXTENSION.test(path) && site.has(path));
  if (file) return file;
  const { declared, byPath } = directoriesOf(site);
  const name = plainName(written);
  for (const candidates of [declared.get(name), byPath.get(`/${plainName(beside)}`), byPath.get(name)]) {
    const [only, another] = candidates?.filter((path) => path !== from) ?? [];
    if (only && !another) return only;
  }
  return byPath.get(`/${name}`)?.[0] ?? null;
}

function directoriesOf(site: Site): { declared: Directory; byPath: Directory } {
  const known = directories.get(site);
  if (known) return known;
  const made = { declared: new Map<string, string[]>(), byPath: new Map<string, string[]>() };
  for (const path of site.pages) {
    for (const name of [`/${plainName(path)}`, ...pathNames(path)]) add(made.byPath, name, path);
  }
  for (const facts of readableFacts(site)) {
    for (const name of new Set(declaredNames(facts).map(plainName))) add(made.declared, name, facts.path);
  }
  directories.set(site, made);
  return made;
}

function declaredNames({ data }: PageFacts): string[] {
  return ["uri", "slug", "permalink", "url"].flatMap((key) => textOf(valueAt(data, key)) ?? []);
}

/** `a/b/index.md` answers to `a/b` and `b`, as a site may be served from any folder. */
function pathNames(path: string): string[] {
  return plainName(path)
    .split("/")
    .map((_, index, parts) => parts.slice(index).join("/"));
}

function plainName(name: string): string {
  const path = name.toLowerCase().replace(/^\.?\/|\/$/g, "");
  return path.replace(EXTENSION, "").replace(FOLDER_PAGE, "");
}

function add(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
