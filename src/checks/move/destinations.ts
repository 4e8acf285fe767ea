// Which files a request concerns, and where each goes. A request that cannot be met is refused with `InputError`.
import { posix } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Change } from "../../site/changes.ts";
import { pageFormsOf } from "../../site/generators/shared.ts";
import { joined, MARKDOWN, nameOf, namesFile, within } from "../../site/links/address.ts";
import { foldersOf } from "../../site/links/file-index.ts";
import type { LinkGraph } from "../../site/links/graph.ts";
import { isPagePath } from "../../site/open-site.ts";
import type { Request } from "./sentences.ts";
import { cleanPath, existing, filesAt, missing } from "./typed-paths.ts";

export interface Destinations {
  /** The renames or deletions. */
  readonly changes: readonly Change[];
  /** Where each file or folder is afterwards. For a retired page, that is its successor. */
  readonly destinations: ReadonlyMap<string, string>;
  readonly isRetiring: boolean;
}

function sourceOf({ from }: Request, graph: LinkGraph): string {
  const source = existing(cleanPath(from), graph);
  if (source === undefined) throw missing(from, graph);
  return source;
}

function targetOf(source: string, { from, to }: Request, graph: LinkGraph): string {
  const typed = cleanPath(to);
  if (!graph.site.has(source)) return typed;
  if (/[\\/]$/.test(to) || (namesFile(from) && graph.layout.files.isFolder(typed)))
    return joined(typed, nameOf(source));
  if (!namesFile(from) && !MARKDOWN.test(typed)) return typed + posix.extname(source);
  if (MARKDOWN.test(source) && !MARKDOWN.test(typed))
    throw new InputError(`Is ${to} a page or a folder? Write ${typed}${posix.extname(source)} or ${typed}/.`);
  return typed;
}

/** The same move in each language that has the page or folder. */
function inEachLanguage(from: string, to: string, { editions }: LinkGraph): [string, string][] {
  const targets = new Map(editions.translationsOf(to).map(({ language, path }) => [language, path]));
  const translated = editions.translationsOf(from).flatMap(({ language, path, exists }): [string, string][] => {
    const target = targets.get(language);
    return exists && target !== undefined ? [[path, target]] : [];
  });
  return [[from, to], ...translated];
}

export function moveDestinations(requests: readonly Request[], graph: LinkGraph): Destinations {
  const { site, layout } = graph;
  const destinations = new Map<string, string>();

  function add(path: string, to: string): void {
    const other = destinations.get(path) ?? to;
    if (other !== to)
      throw new InputError(`${path} would go both to ${other} and to ${to}. Make one move after the other.`);
    if (isPagePath(path, site.config) && !isPagePath(to, site.config))
      throw new InputError(`${to} is outside the site: a file there is not read as a page.`);
    destinations.set(path, to);
  }

  for (const request of requests) {
    const source = sourceOf(request, graph);
    const target = targetOf(source, request, graph);
    if (site.has(target))
      throw new InputError(`${target} already exists. Choose another name, or retire one of the two.`);
    if (layout.files.isFolder(target))
      throw new InputError(`${target} already exists. To put ${source} inside it, say "into".`);
    if (within(source, target) !== null) throw new InputError(`${source} cannot be moved into itself.`);
    for (const [from, to] of inEachLanguage(source, target, graph)) {
      const files = filesAt(from, graph);
      const folders = [...foldersOf(files)].filter((folder) => within(from, folder) !== null);
      for (const path of [...files, ...folders]) add(path, joined(to, within(from, path) ?? ""));
    }
  }
  const changes = [...destinations].flatMap(([path, to]): Change[] =>
    site.has(path) ? [{ kind: "rename", path, to }] : [],
  );
  return { changes, destinations, isRetiring: false };
}

/** A page, or a folder's index page, or the page at an address. */
function successorOf({ to }: Request, graph: LinkGraph): string {
  const { site } = graph;
  const found = to.startsWith("/")
    ? site.pages.find((page) => joined("", graph.addressOf(page) ?? "..") === joined("", to))
    : [cleanPath(to), ...pageFormsOf(cleanPath(to))].find(site.has);
  if (found !== undefined && graph.projectOf(found).isPage(found)) return found;
  if (found === undefined && existing(joined("", to), graph) === undefined) throw missing(to, graph);
  throw new InputError(`${to} is not a page. Name the page that readers are to be led to.`);
}

export async function retireDestinations(requests: readonly Request[], graph: LinkGraph): Promise<Destinations> {
  const { editions } = graph;
  const destinations = new Map<string, string>();
  const others: string[] = [];
  for (const request of requests) {
    const [source, successor] = [sourceOf(request, graph), successorOf(request, graph)];
    const translated = editions.translationsOf(source).flatMap(({ exists, path }) => (exists ? path : []));
    const files = [source, ...translated].flatMap((each) => filesAt(each, graph));
    if (!files.some((path) => MARKDOWN.test(path))) throw new InputError(`${source} is not a page, and holds none.`);
    for (const path of files) {
      const { language } = editions.of(path);
      const inLanguage = editions.translationsOf(successor).find((each) => each.exists && each.language === language);
      if (MARKDOWN.test(path)) destinations.set(path, inLanguage?.path ?? successor);
      else others.push(path);
    }
  }
  const doomed = [...destinations.values()].find((successor) => destinations.has(successor));
  if (doomed)
    throw new InputError(`${doomed} would be retired too, so readers cannot be led to it. Name another page.`);

  // A folder's other files go with it, unless a page that stays uses them.
  const deleted = [...destinations.keys()];
  for (const path of others)
    if ((await graph.pagesLinkingTo(path)).every((page) => destinations.has(page))) deleted.push(path);
  return { changes: deleted.map((path) => ({ kind: "delete", path })), destinations, isRetiring: true };
}
