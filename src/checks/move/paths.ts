// Rewrites the paths in a page that are not links: includes, imports, and files named in front matter or in a tag.
import { posix } from "node:path";
import { outsideCode } from "../../site/find-markup.ts";
import { folderOf, joined, namesFile, writtenPath } from "../../site/links/address.ts";
import type { Include } from "../../site/links/includes.ts";
import { type Link, scanLinks } from "../../site/links/scan-links.ts";
import type { Edit, Page, Range } from "../../site/page.ts";
import type { Relocation } from "./relocation.ts";

/** In quotes, or as a value in YAML. */
const RELATIVE_PATH = /(?<=["']|[:-] )\.{1,2}\/[^\s"'`<>{}#?]+/g;
const IMPORT_ENDINGS = ["", ".js", ".jsx", ".ts", ".tsx", ".mjs", ".json"];
/** Keeps a path that climbs out of the repository from being cut short. */
const DEEP_FOLDER = "/_".repeat(20);

function relativeLike(written: string, folder: string, target: string): string {
  const path = posix.relative(posix.join(DEEP_FOLDER, folder), posix.join(DEEP_FOLDER, target)) || ".";
  // An import without a leading dot would name a package.
  return (written.startsWith(".") && !path.startsWith(".") ? `./${path}` : path) + (written.endsWith("/") ? "/" : "");
}

function replacing({ text }: Page, { start }: Range, written: string, now: string): Edit | undefined {
  return now !== written && text.startsWith(written, start)
    ? { start, end: start + written.length, text: now }
    : undefined;
}

/** Keeps a relative link that cannot be checked pointing where it did. */
export function rebased(page: Page, link: Link, { before, after, locate }: Relocation): Edit | undefined {
  const written = writtenPath(link.url);
  // A fragment's links count from the page that includes it, and any other form may be a label or a template.
  if (before.projectOf(page.path).isPartial(page.path) || !/^\.{1,2}\/|^[\w-][\w./-]*\.md$/.test(written))
    return undefined;
  const to = locate(page.path);
  const [old, now] = namesFile(written) ? [page.path, to] : [before.addressOf(page.path), after.addressOf(to)];
  if (old === null || now === null || folderOf(old) === folderOf(now)) return undefined;
  const place = joined(folderOf(old), written);
  const target = joined(locate(folderOf(place)), posix.basename(place));
  return replacing(page, link, written, relativeLike(written, folderOf(now), target));
}

function includeEdit(page: Page, include: Include, { locate }: Relocation): Edit | undefined {
  const { url, target } = include;
  if (target === null) return undefined;
  const [old = "", now = ""] = [target, locate(target)].map((path) =>
    namesFile(url) ? path : path.replace(/\.md$/, ""),
  );
  const [, lead = "", rest = ""] = /^((?:~|@|@site)?\/)?(.*)/.exec(url) ?? [];
  const [folder, newFolder = ""] = [page.path, locate(page.path)].map(folderOf);
  if (lead === "" && joined(folder ?? "", url).toLowerCase() === old.toLowerCase())
    return now === old && newFolder === folder
      ? undefined
      : replacing(page, include, url, relativeLike(url, newFolder, now));
  // Otherwise it counts from some fixed folder, which is what the target's path has before it.
  const top = old.slice(0, -joined("", rest).length);
  return now === old ? undefined : replacing(page, include, url, lead + relativeLike(rest, top, now));
}

function relativePathEdit(page: Page, range: Range, { before, locate }: Relocation): Edit | undefined {
  const written = page.text.slice(range.start, range.end);
  const place = joined(folderOf(page.path), written);
  const ending = IMPORT_ENDINGS.find(
    (each) => before.site.has(place + each) || before.site.has(`${place}/index${each}`),
  );
  if (ending === undefined) return undefined;
  const target = before.site.has(place + ending)
    ? locate(place + ending).slice(0, -ending.length || undefined)
    : locate(place);
  const folder = folderOf(locate(page.path));
  if (target === place && folder === folderOf(page.path)) return undefined;
  return replacing(page, range, written, relativeLike(written, folder, target));
}

export async function pathEdits(page: Page, relocation: Relocation): Promise<Edit[]> {
  const { text, bodyStart } = page;
  const includes = relocation.before.includesOf(page);
  const links = scanLinks(text, bodyStart);
  const isIn = (ranges: readonly Range[], { start }: Range): boolean =>
    ranges.some((each) => each.start <= start && start < each.end);
  const candidates = [...text.matchAll(RELATIVE_PATH)]
    .map(({ index, 0: path }) => ({ start: index, end: index + path.length }))
    .filter((range) => !isIn(includes, range) && !isIn(links, range))
    .flatMap((range) => relativePathEdit(page, range, relocation) ?? []);
  // Learn's includes are written as links, and are rewritten with those.
  const included = includes
    .filter((each) => !isIn(links, each))
    .flatMap((each) => includeEdit(page, each, relocation) ?? []);
  return [
    ...included,
    ...candidates.filter(({ start }) => start < bodyStart),
    ...(await outsideCode(
      page,
      candidates.filter(({ start }) => start >= bodyStart),
    )),
  ];
}
