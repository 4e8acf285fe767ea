import type { Root } from "mdast";
import remarkMdx from "remark-mdx";
import { PageError } from "../../core/errors.ts";
import type { Page } from "../page.ts";
import { guardMarkdown } from "./guard.ts";
import type { Fragment } from "./parse.ts";
import { parserOf } from "./parser.ts";

/** MDX has neither HTML comments nor heading ids, but Docusaurus allows both. */
const TOLERATED = /<!--(?:(?!<!--).){0,10000}?-->|\{#[\w-]+\}/gs;
const parseText = parserOf(remarkMdx);

/** Throws the parser's own error, whose lines are counted as if the front matter were one. */
export function parseStrictMdx(page: Page): Root {
  return parseText(page.path, guardedSource(page));
}

/** The same, but it allows what Docusaurus does. */
export function parseLenientMdx(page: Page): Root {
  return parseText(page.path, guardedSource(page).replace(TOLERATED, asComment));
}

/** Null if the page is not MDX after all. An element may span any number of blocks, so a page is parsed whole. */
export function parseMdx(page: Page): Fragment | null {
  const strict = guardedSource(page);
  for (const source of new Set([strict, strict.replace(TOLERATED, asComment)])) {
    try {
      return { tree: parseText(page.path, source), source, lead: page.bodyStart, shift: 0, mdx: true };
    } catch (error) {
      if (error instanceof PageError) throw error;
    }
  }
  return null;
}

/** The body at its own offsets, so that those of the JavaScript in it need no shifting. */
function guardedSource(page: Page): string {
  const { text, bodyStart } = page;
  guardMarkdown(page, [{ start: bodyStart, end: text.length }]);
  return bodyStart === 0 ? text : "\n".padStart(bodyStart) + text.slice(bodyStart);
}

/** An MDX comment of the same length. */
function asComment(text: string): string {
  const blank = text.replace(/[^\r\n]/g, " ");
  return text.length < "{/**/}".length ? blank : `{/*${blank.slice(3, -3)}*/}`;
}
