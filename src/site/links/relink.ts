// Finds where a link's target went, and writes the new address the way that the old one was written.
import { posix } from "node:path";
import { folderOf, joined, MARKDOWN, nameOf, namesFile, within, withoutExtension } from "./address.ts";
import type { LinkContext } from "./link-context.ts";
import { routeKey } from "./page-routes.ts";
import { type Missing, pageFormsOf } from "./resolution.ts";
import { resolvePath } from "./resolve.ts";
import type { Link } from "./scan-links.ts";

export interface Move {
  readonly target: string;
  readonly evidence: "case" | "rename" | "name";
  /** The new path, not yet percent-encoded. */
  readonly path: string;
}

const INDEX_PAGE = /(?:^|\/)(?:_?index|readme)\.\w+$/i;

/** What a link reached from where its page was before that moved. */
function fromFormerHome(path: string, { site, files, from }: LinkContext): string | undefined {
  const { history } = site;
  if (history === null || path.startsWith("/")) return undefined;
  const places = history
    .formerPaths()
    .filter((former) => history.renamedTo(former) === from)
    .map((home) => joined(folderOf(home), path));
  return places
    .flatMap((place) => [place, ...pageFormsOf(place)])
    .map((place) => files.exact(place) ?? history.renamedTo(place) ?? undefined)
    .find(Boolean);
}

/** An index page goes by its folder's name. */
function onlyOfItsName(path: string, { files, from }: LinkContext): string | undefined {
  const name = nameOf(routeKey(path));
  const isAsset = namesFile(path) && !MARKDOWN.test(path);
  const pageNames = [
    `${name}.md`,
    `${name}.mdx`,
    `${name}.markdown`,
    "index.md",
    "index.mdx",
    "_index.md",
    "README.md",
  ];
  const sameName = INDEX_PAGE.test(path) || !namesFile(path) ? [] : files.named(nameOf(path));
  const candidates =
    isAsset || sameName.length > 0
      ? sameName
      : pageNames.flatMap(files.named).filter((file) => nameOf(routeKey(file)) === name);
  const [only, another] = candidates.filter((file) => !/(^|\/)\./.test(file));
  return another === undefined && only !== from && !/^\.*$/.test(name) ? only : undefined;
}

function findTarget(path: string, { places, former }: Missing, context: LinkContext): Omit<Move, "path"> | null {
  const { files, site } = context;
  const renamed = former === undefined ? undefined : site.history?.renamedTo(former);
  const finders = [
    ["case", () => places.map(files.inAnyCase).find(Boolean)],
    ["rename", () => renamed ?? fromFormerHome(path, context)],
    ["name", () => onlyOfItsName(path, context)],
  ] as const;
  for (const [evidence, find] of finders) {
    const target = find();
    if (target !== undefined && site.has(target)) return { target, evidence };
  }
  return null;
}

function relativeTo(folder: string, target: string, old: string): string {
  const path = posix.relative(`/${folder}`, `/${target}`) || ".";
  return old.startsWith("./") && !path.startsWith(".") ? `./${path}` : path;
}

/** A route with the old one's ending: a slash, `.html` or nothing. */
function endingLike(old: string, route: string, isIndex: boolean): string {
  const ending = /(?:\.html?|\/)$/i.exec(old)?.[0] ?? "";
  const stem = route.replace(/\/$|\.html?$/i, "");
  return isIndex && ending.startsWith(".") ? `${stem}/index${ending}` : stem + ending;
}

/** Addresses in the old one's style that may reach the target, the best first. */
function spellings(old: string, form: Link["form"], target: string, { project, routes, from }: LinkContext): string[] {
  const roots = [...project.statics, ...project.mounts.map(({ folder }) => folder), ""];
  const rooted = roots.flatMap((root) => within(root, target) ?? []);
  const lead = /^~?\//.exec(old)?.[0] ?? "";
  const base = project.base !== "" && old.startsWith(`/${project.base}/`) ? `/${project.base}/` : lead;
  const isIndex = INDEX_PAGE.test(target);
  const stemOf = (file: string): string => (INDEX_PAGE.test(file) ? folderOf(file) : withoutExtension(file));
  if (form === "post") return [withoutExtension(nameOf(target))];
  if (form === "link") return rooted.map((path) => lead + path);
  if (form === "ref") {
    const paths = [...(lead ? [] : [relativeTo(folderOf(from), target, old)]), ...rooted.map((path) => `/${path}`)];
    return namesFile(old) ? paths : paths.map(stemOf);
  }
  if (namesFile(old) || !MARKDOWN.test(target)) {
    if (!lead) return [relativeTo(folderOf(from), target, old)];
    // `/docs/a.md` counts from the repository's top, and `/a.md` from that of the site.
    const isFromTop = old.split("/")[1] === target.split("/")[0];
    return (isFromTop ? [target, ...rooted] : rooted).map((path) => base + path);
  }
  if (lead) return routes.of(target).map((route) => endingLike(old, base + route, isIndex));
  const [[own = ""], [route = ""]] = [routes.of(from), routes.of(target)];
  const isOwnFolder =
    INDEX_PAGE.test(from) ||
    !project.generator.linksFiles ||
    (project.generator.name === "MkDocs" && old.endsWith("/"));
  const isFlat = !INDEX_PAGE.test(from) && (/\.html?$/i.test(old) || !isOwnFolder);
  return [endingLike(old, relativeTo(isFlat ? folderOf(own) : own, route, old), isIndex)];
}

/** Whether the built site would serve a new address, which a path that is right in the repository does not show. */
function isServed(old: string, link: Link, { target, evidence }: Omit<Move, "path">, context: LinkContext): boolean {
  const { project, from } = context;
  const { name, linksFiles } = project.generator;
  if (name === "none" || name === "Learn" || name === "Sphinx" || evidence === "case") return true;
  const homeOf = (path: string): string | undefined =>
    project.mounts.find(({ folder }) => within(folder, path) !== null)?.folder;
  if (/^~?\//.test(old)) {
    const isStatic = project.statics.some((folder) => within(folder, target) !== null);
    return isStatic || homeOf(target) !== undefined || old.split("/")[1] === target.split("/")[0];
  }
  if (!namesFile(old) || link.form === "ref" || link.form === "link") return true;
  const isAsset = !MARKDOWN.test(target);
  // These two bundle an image from wherever it is.
  if (isAsset && link.form !== "attribute" && (name === "Docusaurus" || name === "Astro")) return true;
  // A browser counts from the page's route, which is its folder only for an index page.
  const isForBrowser = isAsset && (!linksFiles || link.form === "attribute") && name !== "mdBook";
  if (isForBrowser && evidence === "name" && !INDEX_PAGE.test(from)) return false;
  return homeOf(target) === homeOf(joined(folderOf(from), old));
}

/** Null unless there is evidence for one target, and an address in the link's style is seen to reach it. */
export function findMove(path: string, link: Link, lost: Missing, context: LinkContext): Move | null {
  const found = findTarget(path, lost, context);
  if (found === null || !isServed(path, link, found, context)) return null;
  const reaching = spellings(path, link.form, found.target, context).find((spelling) => {
    const resolution = resolvePath(spelling, link, context);
    return resolution.kind === "reached" && resolution.files.includes(found.target);
  });
  return reaching === undefined ? null : { ...found, path: reaching };
}

/** A path as it must be written in place of `written`, so that it is read back whole. */
export function encodeLike(written: string, path: string, form: Link["form"]): string {
  if (form === "ref" || form === "link" || form === "post") return path;
  const unsafe = /%[89a-f][\da-f]/i.test(written)
    ? /[^\w./~@+,=-]/gu
    : written.includes(" ")
      ? /[%#?<>"'|\\]/g
      : /[\s%#?()<>"'|\\]/g;
  return path.replace(unsafe, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}
