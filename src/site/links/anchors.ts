import { ifReadable, UnreadablePage } from "../../core/errors.ts";
import type { Page } from "../page.ts";
import { detached } from "../values.ts";
import { attributeValues } from "./attributes.ts";
import { headingIds } from "./heading-ids.ts";
import { parsedHeadings, plainHeadings } from "./headings.ts";
import { includedFiles, isPartlyGenerated } from "./includes.ts";
import type { LinkContext } from "./link-context.ts";

/** The ids that a page is known to have. Each step learns more of them, at a higher cost. */
export interface Anchors {
  /** Without the parser. False means only that `isMissing` must decide. */
  surelyHas(fragment: string): boolean;
  isMissing(fragment: string): Promise<boolean>;
  /** An id that differs in letter case or punctuation alone. */
  nearest(fragment: string): string | undefined;
}

/** Fragments that a browser, a theme or a generator answers: tabs, line numbers, footnotes and the like. */
const NOT_A_HEADING =
  /^(?:_{0,2}top|readme|main|content|L\d+(?:-L?\d+)?|fn(?:ref)?[:-]?\w*\d|fn:.*|footnote.*|(?:cb|hl-)\d+-\d+|_\d+|__.*|!.*|:~:.*)$|[/=&{}<$]/;
const ID_ATTRIBUTE = /(?<=(?:id|name|anchor) ?)/iy;
const ID_LIST = /\{(?::|\/\*)? ?(?:[.\w-]{1,50} ){0,5}#([^\s{}]{1,300})/y;
/** Nextra and Fumadocs end a heading with `[#id]`, and Sphinx puts `(id)=` above it. */
const BRACKETED_ID = /(?<=\[#)[\w-]+(?=\][ \t]*$)|(?<=^\()[\w.:-]+(?=\)=)/gm;
/** MkDocs needs no space after the marks, and sees headings inside HTML. */
const LAX_HEADING = /(?<=^#{1,6})[^#\r\n].*/gm;
const DEEPEST_INCLUDE = 5;

function explicitIds(text: string): string[] {
  const ids = attributeValues(text, ID_ATTRIBUTE).map(({ start, end }) => text.slice(start, end));
  for (let at = text.indexOf("{"); at !== -1; at = text.indexOf("{", at + 1)) {
    ID_LIST.lastIndex = at;
    const id = ID_LIST.exec(text)?.[1];
    if (id) ids.push(id);
  }
  return ids;
}

/** A page and all that it includes, or null if some of its content is out of sight. */
function withIncludes(page: Page, context: LinkContext): Page[] | null {
  const pages = new Map([[page.path, page]]);
  let fresh = [page];
  for (let depth = 0; fresh.length > 0; depth++) {
    const paths = fresh.map((each) => (isPartlyGenerated(each) ? null : includedFiles(each, context)));
    if (depth > DEEPEST_INCLUDE || paths.includes(null)) return null;
    const unread = [...new Set(paths.flatMap((each) => each ?? []))].filter((path) => !pages.has(path));
    fresh = unread.map((path) => context.site.page(path));
    for (const each of fresh) pages.set(each.path, each);
  }
  return [...pages.values()];
}

/** `read` gives the page again for each step, so that a large site's text need not stay in memory. */
export function anchorsOf(read: () => Page, context: LinkContext): Anchors {
  const { generator, idStyles } = context.project;
  // GitHub and Microsoft Learn forgive letter case, and a browser does not.
  const forgiving = generator.name === "none" || generator.name === "Learn";
  const fold = (id: string): string => (forgiving ? id.toLowerCase() : id);
  const ids = new Set<string>();
  const learn = (more: readonly string[]): void => {
    for (const id of more) ids.add(detached(fold(id)));
  };
  const steps = [(page: Page) => explicitIds(page.text), (page: Page) => headingIds(plainHeadings(page), idStyles)];
  let learntAll: Promise<boolean> | undefined;

  function surelyHas(fragment: string): boolean {
    const id = fold(fragment).replace(/^user-content-/, "");
    while (!ids.has(id) && steps.length > 0) learn(ifReadable(() => steps.shift()?.(read())) ?? []);
    return ids.has(id) || NOT_A_HEADING.test(fragment);
  }

  /** False if some ids cannot be known. */
  async function learnAll(): Promise<boolean> {
    const pages = withIncludes(read(), context);
    if (pages === null) return false;
    const headings: string[] = [];
    for (const page of pages) {
      learn([...explicitIds(page.text), ...(page.text.match(BRACKETED_ID) ?? [])]);
      if (generator.name === "MkDocs") learn(headingIds(page.text.match(LAX_HEADING) ?? [], idStyles));
      headings.push(...(await parsedHeadings(page)));
    }
    // A theme shows the title as a heading, and may give it an id.
    const title = pages[0]?.frontMatter?.data.title;
    learn([...headingIds(headings, idStyles), ...(typeof title === "string" ? headingIds([title], idStyles) : [])]);
    return true;
  }

  const skeleton = (id: string): string => id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return {
    surelyHas,
    async isMissing(fragment) {
      learntAll ??= learnAll().catch((error: unknown) => {
        if (error instanceof UnreadablePage) return false;
        throw error;
      });
      return (await learntAll) && !surelyHas(fragment);
    },
    nearest: (fragment) => [...ids].find((id) => skeleton(id) === skeleton(fragment)),
  };
}
