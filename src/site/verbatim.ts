// Finds code and comments without the parser. That is near enough to report and to look for ids, but decides no edit.
import { createCache } from "../core/cache.ts";
import { memoize } from "../core/lazy.ts";
import type { Page, Range } from "./page.ts";
import { overlapping } from "./ranges.ts";
import { codeAfterTag } from "./regions/tags.ts";

/** Text in which Markdown means nothing, from its opening mark to its closing one. */
interface Verbatim extends Range {
  /** A code span, or a fenced block that is closed. In anything else, HTML may still count. */
  readonly isCode: boolean;
}

/** What quotations, lists and definitions put before the first mark of a block. */
export const LINE_LEAD = String.raw`^(?:[ \t>\ufeff]|[-+*:] |\d{1,9}[.)] ){0,80}`;

const MARK = /[`~<{]/g;
const FENCE = new RegExp(
  String.raw`(?<![\x60~])(?:\x60{3,}(?=[^\x60\r\n]*$)|~{3,}(?!~))(?<=${LINE_LEAD}[\x60~]+)`,
  "my",
);
const SPAN = /(?<![`\\])(`{1,10})(?!`)(?:(?!\n[ \t\r>]*(?:\n|`{3}))[\s\S]){0,2000}?(?<!`)\1(?!`)/y;
const COMMENT_OR_ELEMENT = /<!--|\{\/\*|<(pre|code|script|style|textarea|CodeBlock)(?:\s[^<>]{0,500})?(?<!\/)>/y;
const TAG = /\{(?:%(?!-?\s*raw\b)|\{[<%])[^{}]{0,500}\}\}?/y;
const COMMENT_ENDS = { html: /-->/g, mdx: /\*\/\s*\}/g };
const patternOf = memoize((source: string) => new RegExp(source, "gm"), createCache<RegExp>(100));

/** In the page's order. A page is scanned once, however many checks ask. */
export const verbatimRanges = memoize(scan, new WeakMap());

export function isInCode(page: Page, range: Range): boolean {
  return overlapping(verbatimRanges(page), range)?.isCode ?? false;
}

/** The page's text with its code blanked out. Every offset stays as it was. */
export function withoutCode(page: Page): string {
  let [prose, position] = ["", 0];
  for (const { start, end } of verbatimRanges(page).filter(({ isCode }) => isCode)) {
    prose += page.text.slice(position, start) + "\0".repeat(end - start);
    position = end;
  }
  return prose + page.text.slice(position);
}

function scan({ text, bodyStart }: Page): readonly Verbatim[] {
  const ranges: Verbatim[] = [];
  // Looking again for a closing that the page lacks would take quadratic time.
  const unclosed = new Set<string>();
  for (let next = endOf(MARK, text, bodyStart); next !== null; next = endOf(MARK, text, next)) {
    const start = next - 1;
    const range = text[start] === "`" || text[start] === "~" ? codeAt(text, start) : markupAt(text, start, unclosed);
    if (!range) continue;
    ranges.push(range);
    next = range.end;
  }
  return ranges;
}

function endOf(pattern: RegExp, text: string, offset: number): number | null {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : null;
}

function codeAt(text: string, start: number): Verbatim | null {
  const opened = text[start + 1] === text[start] ? endOf(FENCE, text, start) : null;
  if (opened === null) {
    const end = endOf(SPAN, text, start);
    return end === null ? null : { start, end, isCode: true };
  }
  // A fence that is indented much further than the opening one is part of the sample.
  const column = start - text.lastIndexOf("\n", start) - 1;
  const closing = patternOf(String.raw`^[ \t>]{0,${column + 3}}${text.slice(start, opened)}+[ \t]*$`);
  const end = endOf(closing, text, opened);
  return { start, end: end ?? text.length, isCode: end !== null };
}

function markupAt(text: string, start: number, unclosed: Set<string>): Verbatim | null {
  const afterTag = endOf(TAG, text, start);
  if (afterTag !== null) {
    const sample = codeAfterTag(text.slice(start, afterTag), text, afterTag, unclosed);
    return sample && { start, end: sample.end, isCode: false };
  }
  COMMENT_OR_ELEMENT.lastIndex = start;
  const [opening, element] = COMMENT_OR_ELEMENT.exec(text) ?? [];
  if (opening === undefined || unclosed.has(element ?? opening)) return null;
  const closing = element ? new RegExp(`</${element}>`, "g") : COMMENT_ENDS[opening === "<!--" ? "html" : "mdx"];
  const end = endOf(closing, text, start + opening.length);
  if (end === null) unclosed.add(element ?? opening);
  return end === null ? null : { start, end, isCode: false };
}
