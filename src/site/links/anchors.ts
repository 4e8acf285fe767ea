// The ids that a page has once it is built.
import { UnreadablePage } from "../../core/errors.ts";
import { detached } from "../../core/text.ts";
import type { Project } from "../generators/define.ts";
import type { Page, Range } from "../page.ts";
import { isInCode, withoutCode } from "../verbatim.ts";
import { MARKDOWN } from "./address.ts";
import { attributeValues } from "./attributes.ts";
import { componentLabels, isPartlyGenerated } from "./generated-ids.ts";
import { headingIds, headingText, type IdRules, skeleton } from "./heading-ids.ts";
import { type HeadingPart, type ParsedHeading, parsedHeadings, plainHeadings } from "./headings.ts";
import { includesOf } from "./includes.ts";

export interface Heading extends Range {
  /** The page itself, or a file that it includes. */
  readonly path: string;
  readonly level: number;
  readonly text: string;
  readonly id: string;
}

export interface Anchors {
  readonly headings: readonly Heading[];
  /** In every style that is accepted. */
  readonly ids: readonly string[];
  /** False if the build may add ids, as a template or a missing include does. */
  readonly complete: boolean;
  has(id: string): boolean;
  /** Whether a component, an extension or an unknown style of id may make this one. */
  mayHave(id: string): boolean;
}

const ID_ATTRIBUTE = /(?<=(?:id|name|anchor) ?)/iy;
const ID_LIST = /\{(?::|\/\*)? ?(?:[.\w-]{1,50} ){0,5}#([^\s{}\\]{1,300})/g;
const MAX_INCLUDED = 200;

function explicitIds(page: Page, { hasOwnIds = true }: IdRules): string[] {
  const { text } = page;
  const listed = hasOwnIds && text.includes("{") ? [...text.matchAll(ID_LIST)] : [];
  const places = listed.map(({ 0: all, 1: id = "", index }) => ({
    start: index + all.length - id.length,
    end: index + all.length,
  }));
  return [...attributeValues(text, ID_ATTRIBUTE), ...places]
    .filter((place) => !isInCode(page, place))
    .map(({ start, end }) => text.slice(start, end));
}

function idsOfHeadings(
  headings: readonly (readonly HeadingPart[])[],
  { hasOwnIds }: IdRules,
  styles: IdRules["styles"],
): string[] {
  return styles.flatMap((style) => headingIds(headings, style, hasOwnIds));
}

/** Ids between NUL characters. One string takes far less memory than a set, so a whole site's can be kept. */
function idList(ids: readonly string[], { ignoresCase }: IdRules): string {
  const list = ids.length > 0 ? detached(`\0${ids.join("\0")}\0`) : "";
  return ignoresCase ? list.toLowerCase() : list;
}

export function isListed(id: string, list: string, { ignoresCase }: IdRules): boolean {
  const folded = ignoresCase ? id.toLowerCase() : id;
  // Browsers answer `#top`, and GitHub puts a prefix before every id.
  return id === "top" || [folded, folded.replace(/^user-content-/, "")].some((form) => list.includes(`\0${form}\0`));
}

const QUICK_READERS: readonly ((page: Page, rules: IdRules) => string[])[] = [
  explicitIds,
  (page, rules) => idsOfHeadings(plainHeadings(page), rules, rules.styles.slice(0, 1)),
  (page, rules) => idsOfHeadings(plainHeadings(page), rules, rules.styles.slice(1)),
];

/** Ways to find most of a page's ids without the parser, the cheapest first. If none has an id, `readAnchors` decides. */
export const QUICK_ANCHORS = QUICK_READERS.map(
  (read) =>
    (page: Page, { ids }: Project) =>
      idList(read(page, ids), ids),
);

/** A page and the Markdown that it includes. */
function withIncludes(page: Page, project: Project, read: (path: string) => Page): { pages: Page[]; isAll: boolean } {
  const pages = new Map([[page.path, page]]);
  let isAll = true;
  for (const each of pages.values()) {
    for (const include of includesOf(each, project)) {
      const { target } = include;
      if (isInCode(each, include) && !each.text.startsWith("include} ", include.start - 9)) continue;
      if (target === null || pages.size > MAX_INCLUDED) isAll = false;
      else if (!pages.has(target) && (MARKDOWN.test(target) || target.endsWith(".html")))
        pages.set(target, read(target));
    }
  }
  return { pages: [...pages.values()], isAll };
}

/** An icon or an anchor beside the words leaves a dash in some generators, and none in others. */
function withStrayDashes({ parts }: ParsedHeading, id: string): string[] {
  if (parts.every(({ kind }) => kind === "text" || kind === "code")) return [];
  const bare = id.replace(/^-+|-+$/g, "");
  return [bare, `-${bare}`, `${bare}-`];
}

async function read(page: Page, project: Project, pageAt: (path: string) => Page): Promise<Anchors> {
  const rules = project.ids;
  const { pages, isAll } = withIncludes(page, project, pageAt);
  const sources = pages.map((each) => ({ page: each, prose: withoutCode(each) }));
  const parsed: (ParsedHeading & { path: string })[] = [];
  for (const each of pages)
    parsed.push(...(await parsedHeadings(each)).map((heading) => ({ ...heading, path: each.path })));
  const parts = parsed.map((heading) => heading.parts);
  const own = rules.styles[0] ? headingIds(parts, rules.styles[0], rules.hasOwnIds) : [];
  const headings = parsed.map(({ parts, ...place }, index) => ({
    ...place,
    text: headingText(parts).trim(),
    id: own[index] ?? "",
  }));
  const ids = [
    ...idsOfHeadings(parts, rules, rules.styles),
    ...parsed.flatMap((heading, index) => withStrayDashes(heading, own[index] ?? "")),
    ...sources.flatMap(({ page, prose }) => [...explicitIds(page, rules), ...(rules.more?.(prose, page.text) ?? [])]),
  ];
  const list = idList(ids, rules);
  // A theme shows the title as a heading, and may give it an id.
  const title = page.frontMatter?.data.title;
  const resembled = new Set([
    ...(typeof title === "string" ? [skeleton(title)] : []),
    ...sources.flatMap(({ prose }) => componentLabels(prose)),
    ...(rules.isCertain ? [] : headings.flatMap(({ text }) => [text, text.replaceAll("&", "and")].map(skeleton))),
  ]);
  return {
    headings,
    complete: isAll && !sources.some(({ page, prose }) => isPartlyGenerated(page, prose)),
    ids,
    has: (id) => isListed(id, list, rules),
    mayHave: (id) =>
      [id, id.replace(/[-_]\d+$/, "")].some((form) => resembled.has(skeleton(form))) ||
      sources.some(({ prose }) => rules.mayGenerate?.(id, prose)),
  };
}

/** `pageAt` reads the files that the page includes. */
export async function readAnchors(
  page: () => Page,
  project: Project,
  pageAt: (path: string) => Page,
): Promise<Anchors> {
  try {
    return await read(page(), project, pageAt);
  } catch (error) {
    if (error instanceof UnreadablePage)
      return { headings: [], ids: [], complete: false, has: () => false, mayHave: () => true };
    throw error;
  }
}
