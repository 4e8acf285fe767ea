import { folderOf, joined, leavesTop, MARKDOWN, namesFile, within, withoutExtension } from "./address.ts";
import type { LinkContext } from "./link-context.ts";
import { isPartial } from "./partials.ts";
import { missing, type Resolution, reaches, UNCHECKED } from "./resolution.ts";
import { pagesAt, resolveTag } from "./resolve-tags.ts";
import type { Link } from "./scan-links.ts";

/** Templates, import aliases and the stand-ins that authors write in examples. */
const NOT_AN_ADDRESS =
  /[{}<>$*|]|\.\.\.|…|%[sd]\b|&#?\w+;|^[@:]|\/:\w|(?:^|\/)path\/to\/|^(?:url|uri|link|href|path|todo|tbd|x+)$|(?:^|[-_])(?:url|link|here)$/i;

/** Plugins that make folders of pages while the site is built. */
const ADDS_PAGES = /gen-files|autoapi|api-autonav|mkapi|monorepo|multirepo|typedoc|openapi/i;

function resolveFile(path: string, { files, project }: LinkContext): string | undefined {
  const file = files.exact(path);
  if (file !== undefined) return file;
  if (project.generator.name === "Learn") return files.inAnyCase(path);
  // mdBook renames a README to index.
  return project.generator.name === "mdBook" ? files.exact(path.replace(/index\.md$/, "README.md")) : undefined;
}

/** Where else a generator looks for `a.md`: at the top of the page's folder of docs, and in the untranslated docs. */
function otherPlaces(path: string, { project, files, from }: LinkContext): string[] {
  const { name } = project.generator;
  const own = project.mounts.filter(({ folder }) => within(folder, from) !== null);
  const place = joined(folderOf(from), path);
  const fromTop = (name === "Docusaurus" || name === "Hugo") && MARKDOWN.test(path) && !path.startsWith(".");
  const translated = /i18n\/[^/]+\/docusaurus-plugin-content-docs\/current\//;
  // docsify counts from the folder of its sidebar.
  const docsifyTops = files
    .named("_sidebar.md")
    .map(folderOf)
    .filter((top) => within(top, from) !== null);
  return [
    ...docsifyTops.map((top) => joined(top, namesFile(path) ? path : `${path}.md`)),
    ...(fromTop ? [...own.map(({ folder }) => joined(folder, path)), joined(project.folder, path)] : []),
    ...(translated.test(place) ? [place.replace(translated, "docs/")] : []),
    ...(/i18n/.test(project.config) || name === "Hugo" ? [place.replace(/\.md$/, ".en.md")] : []),
  ];
}

function resolveRelative(path: string, link: Pick<Link, "form">, context: LinkContext): Resolution {
  const { files, project, routes, from } = context;
  const place = joined(folderOf(from), path);
  const file = resolveFile(place, context) ?? otherPlaces(path, context).map(files.exact).find(Boolean);
  if (file !== undefined) return reaches([file]);
  if (leavesTop(place) || files.isHidden(place)) return UNCHECKED;
  const { name, linksFiles } = project.generator;
  // A fragment's links are resolved from whichever page includes it.
  if (isPartial(from) && !(linksFiles && namesFile(path) && name !== "MkDocs" && name !== "mdBook")) return UNCHECKED;

  const isRewritten = namesFile(path) && linksFiles && (link.form !== "attribute" || name === "none");
  const byFileAlone = MARKDOWN.test(path) || isRewritten || name === "Learn";
  const beside = MARKDOWN.test(path) ? [] : pagesAt(place, files);
  const bases = byFileAlone ? [] : routes.of(from).flatMap((route) => [route, folderOf(route)]);
  const asRoutes = bases.map((base) => joined(base, path)).filter((route) => !leavesTop(route));
  const answers = asRoutes.map(routes.serving).filter((answer) => answer !== null);
  if (beside.length > 0 || answers.length > 0 || files.isFolder(place)) return reaches([...beside, ...answers.flat()]);

  const isInSite = project.mounts.some(({ folder }) => within(folder, place) !== null);
  const isByFolder = name === "none" || name === "Learn" || (name === "mdBook" && isInSite);
  const isHeld = isByFolder
    ? files.isFolder(folderOf(place))
    : asRoutes.some(routes.holds) || !path.slice(0, -1).includes("/");
  const isShown = namesFile(path)
    ? (isInSite && !ADDS_PAGES.test(project.config)) || files.isFolder(folderOf(place))
    : isHeld;
  return missing([place], asRoutes, isShown, context);
}

function resolveAbsolute(path: string, context: LinkContext): Resolution {
  const { files, project, routes } = context;
  const whole = joined("", path);
  const inBase = project.base === "" ? null : within(project.base, whole);
  // Microsoft Learn serves thousands of repositories on one host, each under its own first folder.
  const isElsewhere = project.generator.name === "Learn" && inBase === null;
  if (leavesTop(whole) || (isElsewhere && !namesFile(whole))) return UNCHECKED;
  const asRoutes = isElsewhere ? [] : [...(inBase === null ? [] : [inBase]), whole];
  const places = [whole, ...asRoutes.flatMap(routes.placesOf)];
  const file = namesFile(whole) ? places.map((place) => resolveFile(place, context)).find(Boolean) : undefined;
  if (file !== undefined) return reaches([file]);
  const answer = isElsewhere ? [] : asRoutes.map(routes.serving).find((found) => found !== null);
  if (answer !== undefined) return reaches(answer);
  if (files.exact(whole) !== undefined || files.isFolder(whole)) return UNCHECKED;

  const hasFolder = (place: string): boolean => whole.includes("/") && files.isFolder(folderOf(place));
  const isShown = namesFile(whole) ? places.some(hasFolder) : asRoutes.some(routes.holds);
  return missing(places, asRoutes, isShown, context);
}

/** What a link's path leads to. A link is missing only if that can be shown, and otherwise unchecked. */
export function resolvePath(path: string, link: Pick<Link, "form">, context: LinkContext): Resolution {
  // In Sphinx, a bare name or anchor may be a label of any page.
  if (context.project.generator.name === "Sphinx" && !namesFile(path)) return UNCHECKED;
  if (path === "") return isPartial(context.from) ? UNCHECKED : reaches([context.from]);
  if (link.form === "ref" || link.form === "link" || link.form === "post") return resolveTag(path, link.form, context);
  const slashed = path.includes("\\") && context.project.generator.name === "Learn" ? path.replaceAll("\\", "/") : path;
  const resolution = resolveAddress(slashed, link, context);
  // `[note]: important` is how some write a comment.
  const isRemark = link.form === "definition" && withoutExtension(path) === path && !path.includes("/");
  return resolution.kind === "missing" && (isRemark || NOT_AN_ADDRESS.test(path)) ? UNCHECKED : resolution;
}

function resolveAddress(path: string, link: Pick<Link, "form">, context: LinkContext): Resolution {
  if (path.startsWith("/")) return resolveAbsolute(path, context);
  if (!path.startsWith("~/")) return resolveRelative(path, link, context);
  const { project, files } = context;
  const place = joined(project.folder, path.slice(2));
  const file = resolveFile(place, context);
  const isShown = project.generator.name === "Learn" && files.isFolder(folderOf(place));
  return file === undefined ? missing([place], [], isShown, context) : reaches([file]);
}
