// The links of a site: where each leads, what leads to a file, and how to point a link elsewhere.
import { groupBy, unique } from "../../core/collections.ts";
import { ifReadable } from "../../core/errors.ts";
import { lazy, memoize, memoizeLatest } from "../../core/lazy.ts";
import { silentLog } from "../../core/log.ts";
import { filesAfter, type NewFile } from "../changes.ts";
import type { Project } from "../generators/define.ts";
import { openSite } from "../open-site.ts";
import type { Edit, Page } from "../page.ts";
import type { Site } from "../site.ts";
import { isExternal, splitAddress, writtenPath } from "./address.ts";
import { type AnchorIndex, indexAnchors } from "./anchor-index.ts";
import type { Anchors } from "./anchors.ts";
import { confirmLinks, withoutEntities } from "./confirm-links.ts";
import type { Editions } from "./editions.ts";
import { type Include, includesOf } from "./includes.ts";
import { judge, judgeQuickly, type ResolvedLink } from "./judge.ts";
import { keepsLayout } from "./keeps-layout.ts";
import { type Layout, readLayout } from "./layout.ts";
import type { Redirect } from "./redirects/redirect.ts";
import { resolvePath } from "./resolve.ts";
import { type NewTarget, rewriteLink } from "./rewrite.ts";
import { type Link, scanLinks } from "./scan-links.ts";

export type { ResolvedLink };

/** A page that is given may differ from the site's own copy of it. */
export interface LinkGraph {
  readonly site: Site;
  readonly layout: Layout;
  readonly editions: Editions;
  projectOf(path: string): Project;
  /** A page's links within the site, in order. `keep` sees them before the costly parser drops those that are in code. */
  linksOf(page: Page, keep?: (link: ResolvedLink) => boolean): Promise<ResolvedLink[]>;
  /** One link, as if the page at `from` had it. Undefined if it leads to another site. */
  resolve(from: string, link: Link): Promise<ResolvedLink | undefined>;
  /** The pages that seem to link to a file or include it. The first call reads the whole site. */
  pagesLinkingTo(path: string): Promise<readonly string[]>;
  anchorsOf(page: Page | string): Promise<Anchors>;
  /** With the base, as in `/docs/a/`. Null if the file is not served, or its address cannot be worked out. */
  addressOf(path: string): string | null;
  includesOf(page: Page): Include[];
  /** An edit that points a link elsewhere in its own style, as seen from the page at `from`. Null if there is none. */
  rewrite(from: string, text: string, link: ResolvedLink, to: NewTarget): Edit | null;
  redirects(): Promise<Redirect[]>;
  /** The graph as it would be after a fix. */
  after(files: readonly NewFile[]): Promise<LinkGraph>;
}

/** Reads only the site's configuration. All else is worked out when it is first needed. */
export const linkGraph = memoize(
  async (site: Site): Promise<LinkGraph> => graphOf(site, await readLayout(site)),
  new WeakMap(),
);

function graphOf(site: Site, layout: Layout): LinkGraph {
  const { projects, editions } = layout;
  const anchors = indexAnchors(site, layout);

  async function resolveAll(from: string, links: readonly Link[], index: AnchorIndex | null): Promise<ResolvedLink[]> {
    const resolved: ResolvedLink[] = [];
    for (let link of links) {
      if (isExternal(link.url)) continue;
      if (/&#?\w+;/.test(link.url)) link = { ...link, url: await withoutEntities(link.url) };
      const { path, fragment } = splitAddress(link.url + (link.trailer ?? ""));
      const resolution = resolvePath(writtenPath(link.url), link.form, from, layout);
      const [id, ids] = index ? [fragment, index] : ["", anchors];
      const judgement = judgeQuickly(resolution, id, ids) ?? (await judge(resolution, id, from, layout, ids));
      resolved.push({ link, path, fragment, ...judgement });
    }
    return resolved;
  }

  const resolveLinks = (page: Page, checksAnchors: boolean): Promise<ResolvedLink[]> =>
    resolveAll(page.path, scanLinks(page.text, page.bodyStart), checksAnchors ? anchors.withPage(page) : null);

  // Several checks may ask for one page's links.
  const judgedLinks = memoizeLatest((page: Page) => resolveLinks(page, true));

  const inbound = lazy(async () => {
    const targets = new Map<string, string[]>();
    for (const path of site.pages) {
      const page = ifReadable(() => site.page(path));
      const links = page ? [...(await resolveLinks(page, false)), ...includesOf(page, projects.of(path))] : [];
      targets.set(path, unique(links.flatMap(({ target }) => target ?? [])));
    }
    return groupBy(site.pages, (path) => targets.get(path) ?? []);
  });

  return {
    site,
    layout,
    editions,
    projectOf: projects.of,
    async linksOf(page, keep) {
      const links = await judgedLinks(page);
      return confirmLinks(page, keep ? links.filter(keep) : links);
    },
    resolve: async (from, link) => (await resolveAll(from, [link], anchors))[0],
    pagesLinkingTo: async (path) => (await inbound()).get(path) ?? [],
    anchorsOf: (page) => (typeof page === "string" ? anchors.of(page) : anchors.withPage(page).of(page.path)),
    addressOf(path) {
      const project = projects.of(path);
      const [address] = layout.routesOf(project).of(path);
      return address === undefined ? null : `/${project.base}/${address}`.replace("//", "/");
    },
    includesOf: (page) => includesOf(page, projects.of(page.path)),
    rewrite: (from, text, link, to) => rewriteLink(from, text, link, to, layout),
    async redirects() {
      const all = (await Promise.all(projects.all.map(layout.redirectsOf))).flatMap((table) => table.all);
      const placeOf = ({ from, written }: Redirect): string => `${written.path}:${written.from?.start}:${from}`;
      return [...groupBy(all, placeOf).values()].map(([first]) => first);
    },
    async after(files) {
      const changed = openSite(filesAfter(site.files, files), { ...site, log: silentLog });
      return files.every((file) => keepsLayout(file, site, layout)) ? graphOf(changed, layout) : linkGraph(changed);
    },
  };
}
