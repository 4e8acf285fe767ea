import { ifReadable } from "../../core/errors.ts";
import { lazy } from "../../core/lazy.ts";
import type { Page } from "../page.ts";
import type { Site } from "../site.ts";
import { type Anchors, QUICK_ANCHORS, readAnchors } from "./anchors.ts";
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
/** How many pages' anchors are kept, so that memory does not grow with the site. Parsed ones hold their page's text. */
const KEPT = { quick: 50_000, parsed: 2_000 };

/** When it is full, the oldest value goes. */
function cached<Value>(limit: number, make: (path: string) => Value): (path: string) => Value {
  const values = new Map<string, Value>();
  return (path) => {
    const known = values.get(path);
    if (known !== undefined) return known;
    if (values.size >= limit) values.delete(values.keys().next().value ?? "");
    const value = make(path);
    values.set(path, value);
    return value;
  };
}

export function indexAnchors(site: Site, { projects, files }: Layout): AnchorIndex {
  const quick = QUICK_ANCHORS.map((read) =>
    cached(KEPT.quick, (path) => ifReadable(() => read(site.page(path), projects.of(path)))),
  );
  const parsed = cached(KEPT.parsed, (path) => readAnchors(() => site.page(path), projects.of(path), site.page));
  const templateIds = lazy(() => {
    const templates = site.files.paths.filter((path) => TEMPLATE.test(path));
    return new Set(templates.flatMap((path) => files.textOf(path).match(/(?<=\sid=["'])[\w.:-]+(?=["'])/g) ?? []));
  });
  const index: AnchorIndex = {
    surelyHas: (path, id) => quick.some((idsOf) => idsOf(path)?.(id)),
    of: parsed,
    isInTemplate: (id) => templateIds().has(id),
    withPage(page) {
      const ownQuick = QUICK_ANCHORS.map((read) => lazy(() => read(page, projects.of(page.path))));
      const ownParsed = lazy(() => readAnchors(() => page, projects.of(page.path), site.page));
      return {
        ...index,
        surelyHas: (path, id) => (path === page.path ? ownQuick.some((ids) => ids()(id)) : index.surelyHas(path, id)),
        of: (path) => (path === page.path ? ownParsed() : parsed(path)),
      };
    },
  };
  return index;
}
