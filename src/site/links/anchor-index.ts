import { createCache } from "../../core/cache.ts";
import { ifReadable } from "../../core/errors.ts";
import { lazy, memoize } from "../../core/lazy.ts";
import type { Page } from "../page.ts";
import type { Site } from "../site.ts";
import { type Anchors, isListed, QUICK_ANCHORS, readAnchors } from "./anchors.ts";
import type { Layout } from "./layout.ts";

/** The anchors of a site's pages, read when first asked for. */
export interface AnchorIndex {
  /** Without the parser. False means only that `of` must decide. */
  surelyHas(path: string, id: string): boolean;
  of(path: string): Promise<Anchors>;
  /** Whether a layout or a component of the site has this id, and so may put it in any page. */
  isInTemplate(id: string): boolean;
  /** The same, with one page's text in place of the site's copy of it. */
  withPage(page: Page): AnchorIndex;
}

const TEMPLATE =
  /(?:^|\/)_?(?:layouts?|includes|themes?|components|overrides|templates|partials)\/.*\.(?:html|njk|liquid|hbs|astro|vue|[jt]sx)$/;
/** How many pages' parsed anchors are kept. They hold their page's text. */
const KEPT_PARSED = 2_000;

export function indexAnchors(site: Site, { projects, files }: Layout): AnchorIndex {
  const quick = QUICK_ANCHORS.map((read) =>
    memoize((path: string) => ifReadable(() => read(site.page(path), projects.of(path))) ?? ""),
  );
  const parsed = memoize(
    (path: string) => readAnchors(() => site.page(path), projects.of(path), site.page),
    createCache<Promise<Anchors>>(KEPT_PARSED),
  );
  const templateIds = lazy(() => {
    const templates = site.files.paths.filter((path) => TEMPLATE.test(path));
    return new Set(templates.flatMap((path) => files.textOf(path).match(/(?<=\sid=["'])[\w.:-]+(?=["'])/g) ?? []));
  });
  const index: AnchorIndex = {
    surelyHas: (path, id) => quick.some((idsOf) => isListed(id, idsOf(path), projects.of(path).ids)),
    of: parsed,
    isInTemplate: (id) => templateIds().has(id),
    withPage(page) {
      if (site.has(page.path) && ifReadable(() => site.page(page.path)) === page) return index;
      const ownQuick = QUICK_ANCHORS.map((read) => lazy(() => read(page, projects.of(page.path))));
      const ownParsed = lazy(() => readAnchors(() => page, projects.of(page.path), site.page));
      return {
        ...index,
        surelyHas: (path, id) =>
          path === page.path
            ? ownQuick.some((ids) => isListed(id, ids(), projects.of(path).ids))
            : index.surelyHas(path, id),
        of: (path) => (path === page.path ? ownParsed() : parsed(path)),
      };
    },
  };
  return index;
}
