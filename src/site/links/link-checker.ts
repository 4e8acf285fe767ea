import type { Edit, Page } from "../page.ts";
import type { Site } from "../site.ts";
import { MARKDOWN, splitAddress } from "./address.ts";
import { type Anchors, anchorsOf } from "./anchors.ts";
import { confirmLinks } from "./confirm-links.ts";
import { isGitIgnored } from "./git-ignored.ts";
import { contextFinder, type LinkContext } from "./link-context.ts";
import { encodeLike, findMove, type Move } from "./relink.ts";
import type { Missing, Resolution } from "./resolution.ts";
import { resolvePath } from "./resolve.ts";
import { type Link, scanLinks } from "./scan-links.ts";

export type BrokenLink = { readonly link: Link } & (
  | { readonly lacks: "target"; readonly repair: (Move & { readonly edit: Edit }) | null }
  | {
      readonly lacks: "anchor";
      readonly target: string;
      readonly fragment: string;
      readonly nearest: string | undefined;
    }
);

export type LinkChecker = (page: Page) => Promise<BrokenLink[]>;

interface Suspect {
  readonly link: Link;
  readonly path: string;
  readonly fragment: string;
  readonly resolution: Resolution;
}

const EXTERNAL = /^(?:[a-z][a-z\d+.-]*\\?:|\/\/)/i;

function repairFor(
  { link, path }: Suspect,
  lost: Missing,
  page: Page,
  context: LinkContext,
): (Move & { edit: Edit }) | null {
  const move = findMove(path, link, lost, context);
  if (move === null) return null;
  const [written = ""] = page.text.slice(link.start, link.end).split(/[?#]/, 1);
  return {
    ...move,
    edit: { start: link.start, end: link.start + written.length, text: encodeLike(written, move.path, link.form) },
  };
}

/** Checks a page's links against a site. The page may differ from the site's own copy of it. */
export function linkChecker(site: Site): LinkChecker {
  const contextOf = contextFinder(site);
  const known = new Map<string, Anchors>();

  function anchorsAt(path: string): Anchors {
    const anchors = known.get(path) ?? anchorsOf(() => site.page(path), contextOf(path));
    known.set(path, anchors);
    return anchors;
  }

  return async (page) => {
    const context = contextOf(page.path);
    let own: Anchors | undefined;

    function anchorsIn(path: string): Anchors {
      if (path !== page.path) return anchorsAt(path);
      own ??= anchorsOf(() => page, context);
      return own;
    }

    function suspect(link: Link): Suspect | null {
      if (EXTERNAL.test(link.url)) return null;
      const { path, fragment } = splitAddress(link.trailer ? link.url + link.trailer : link.url);
      const resolution = resolvePath(path, link, context);
      const hasFragment = (file: string): boolean => !MARKDOWN.test(file) || anchorsIn(file).surelyHas(fragment);
      const isSound =
        resolution.kind === "reached" &&
        (fragment === "" || resolution.files.length === 0 || resolution.files.some(hasFragment));
      return isSound ? null : { link, path, fragment, resolution };
    }

    async function verdictOn(suspected: Suspect): Promise<BrokenLink | null> {
      const { link, fragment, resolution } = suspected;
      if (resolution.kind === "missing") {
        for (const place of resolution.places) if (await isGitIgnored(place, context.files)) return null;
        return { link, lacks: "target", repair: repairFor(suspected, resolution, page, context) };
      }
      for (const file of resolution.files) if (!(await anchorsIn(file).isMissing(fragment))) return null;
      const [target = page.path] = resolution.files;
      return { link, lacks: "anchor", target, fragment, nearest: anchorsIn(target).nearest(fragment) };
    }

    const suspects = scanLinks(page.text, page.bodyStart)
      .map(suspect)
      .filter((each) => each !== null);
    if (suspects.length === 0) return [];
    const broken: BrokenLink[] = [];
    for (const each of suspects) {
      const verdict = await verdictOn(each);
      if (verdict) broken.push(verdict);
    }
    return confirmLinks(page, broken);
  };
}
