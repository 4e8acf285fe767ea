import type { Root } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import remarkMdx from "remark-mdx";
import { UnreadablePage } from "../../base/errors.ts";
import type { Page } from "../page.ts";
import { guardMarkdown } from "./guard.ts";
import type { Fragment } from "./parse.ts";

/** MDX has neither HTML comments nor heading ids, but Docusaurus allows both. */
const TOLERATED = /<!--(?:(?!<!--).)*?-->|\{#[\w-]+\}/gs;
const mdx = remark().use(remarkGfm).use(remarkMdx);

/** Throws the parser's own error. The body keeps its offsets, and its lines are counted from 2 if anything precedes it. */
export function parseStrictMdx(page: Page): Root {
  return parse(page.path, padded(page));
}

/** Null if the page is not MDX after all. An element may span any number of blocks, so a page is parsed whole. */
export function parseMdx(page: Page): Fragment | null {
  const strict = padded(page);
  const tolerant = strict.replace(TOLERATED, (text) =>
    `{/*${text.slice(3, -3).replace(/[^\r\n]/g, " ")}*/}`.slice(0, text.length > 5 ? undefined : 0).padEnd(text.length),
  );
  for (const source of new Set([strict, tolerant])) {
    try {
      return { tree: parse(page.path, source), source, lead: page.bodyStart, shift: 0 };
    } catch (error) {
      if (error instanceof UnreadablePage) throw error;
    }
  }
  return null;
}

function parse(path: string, source: string): Root {
  guardMarkdown(path, source);
  return mdx.parse(source);
}

function padded({ text, bodyStart }: Page): string {
  return bodyStart === 0 ? text : "\n".padStart(bodyStart) + text.slice(bodyStart);
}
