import type { Root } from "mdast";
import remarkMdx from "remark-mdx";
import { UnreadablePage } from "../../base/errors.ts";
import type { Page } from "../page.ts";
import type { Fragment } from "./parse.ts";
import { parserOf } from "./parser.ts";

/** MDX has neither HTML comments nor heading ids, but Docusaurus allows both. */
const TOLERATED = /<!--(?:(?!<!--).)*?-->|\{#[\w-]+\}/gs;
const parse = parserOf(remarkMdx);

/** Throws the parser's own error. The body keeps its offsets, and its lines are counted from 2 if anything precedes it. */
export function parseStrictMdx(page: Page): Root {
  return parse(page.path, padded(page));
}

/** Null if the page is not MDX after all. An element may span any number of blocks, so a page is parsed whole. */
export function parseMdx(page: Page): Fragment | null {
  const strict = padded(page);
  const tolerant = strict.replace(TOLERATED, asComment);
  for (const source of new Set([strict, tolerant])) {
    try {
      return { tree: parse(page.path, source), source, lead: page.bodyStart, shift: 0, mdx: true };
    } catch (error) {
      if (error instanceof UnreadablePage) throw error;
    }
  }
  return null;
}

/** As many characters, and lines, of an MDX comment. */
function asComment(text: string): string {
  const blank = text.replace(/[^
]/g, " ");
  return text.length < "{/**/}".length ? blank : `{/*${blank.slice(3, -3)}*/}`;
}

function padded({ text, bodyStart }: Page): string {
  return bodyStart === 0 ? text : "\n".padStart(bodyStart) + text.slice(bodyStart);
}
