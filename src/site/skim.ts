// Finds markup such as headings and images by pattern. It is many times faster than the parser, which it needs only to
// tell indented code from the content of a list.
import type { Page, Range } from "./page.ts";
import { isMdx } from "./parse-page.ts";
import { overlapping } from "./ranges.ts";
import { codeAfterTag } from "./regions/tags.ts";
import { locate } from "./regions.ts";

export interface Match extends Range {
  readonly groups: Readonly<Partial<Record<string, string>>>;
}

/** What quotations, lists and definitions put before the first mark of a block. */
export const LINE_LEAD = String.raw`^(?:[ \t>\ufeff]|[-+*:] |\d{1,9}[.)] ){0,80}`;
const OPENING = new RegExp(
  [
    String.raw`(?<![\x60~])(?<fence>\x60{3,}(?=[^\x60\r\n]*$)|~{3,}(?!~))(?<=${LINE_LEAD}[\x60~]+)`,
    String.raw`(?<![\x60\\])(?<span>\x60{1,10})(?!\x60)`,
    String.raw`(?<comment><!--|\{/\*)`,
    String.raw`<(?<element>pre|code|script|style|textarea|CodeBlock)(?:\s[^<>]{0,500})?(?<!/)>`,
    String.raw`(?<tag>\{(?:%(?!-?\s*raw\b)|\{[<%])[^{}]{0,500}\}\}?)`,
  ].join("|"),
  "gm",
);

/** The matches of a global pattern that start in the page's body, outside code and comments. */
export async function skim(page: Page, pattern: RegExp): Promise<Match[]> {
  const { text, bodyStart } = page;
  const all = [...text.matchAll(pattern)]
    .filter(({ index }) => index >= bodyStart)
    .map(({ 0: match, index, groups = {} }) => ({ start: index, end: index + match.length, groups }));
  const verbatim = verbatimRanges(page, all.at(-1)?.start ?? 0);
  const shown = all.filter(({ start }) => !overlapping(verbatim, { start, end: start + 1 }));

  // MDX has no indented code.
  const indented = new Set(isMdx(page) ? [] : shown.filter(({ start }) => isOnIndentedLine(text, start)));
  if (indented.size === 0) return shown;
  const regionOf = await locate(page, [...indented]);
  const isCode = (match: Match): boolean => regionOf(match).kind === "code" && regionOf(match).start < match.start;
  return shown.filter((match) => !(indented.has(match) && isCode(match)));
}

function isOnIndentedLine(text: string, offset: number): boolean {
  const line = text.lastIndexOf("\n", offset) + 1;
  return /^(?:> ?)*(?: {4}| {0,3}\t)/.test(text.slice(line, offset));
}

/** Code and comments, each from after the mark that opens it, as far as the offset `limit`. */
function verbatimRanges({ text, bodyStart }: Page, limit: number): Range[] {
  const ranges: Range[] = [];
  // Looking again for a closing that the page lacks would take quadratic time.
  const unclosed = new Set<string>();
  const opening = new RegExp(OPENING);
  opening.lastIndex = bodyStart;
  for (let match = opening.exec(text); match && match.index < limit; match = opening.exec(text)) {
    const start = opening.lastIndex;
    const { span, tag, element = match[0] } = match.groups ?? {};
    const end = tag ? codeAfterTag(tag, text, start, unclosed)?.end : unclosed.has(element) ? null : endOf(match);
    if (end) {
      ranges.push({ start, end });
      opening.lastIndex = end;
    } else if (!span) unclosed.add(element);
  }
  return ranges;
}

function endOf({ 0: opening, groups = {}, index, input: text }: RegExpExecArray): number | null {
  const { fence, span, element } = groups;
  const after = (pattern: string, flags = "gm"): number | null => {
    const closing = new RegExp(pattern, flags);
    closing.lastIndex = index + opening.length;
    return closing.test(text) ? closing.lastIndex : null;
  };
  if (span) return after(String.raw`(?:(?!\n[ \t\r>]*(?:\n|\x60{3}))[^]){0,2000}?(?<!\x60)${span}(?!\x60)`, "y");
  if (!fence) return after(element ? `</${element}>` : opening === "<!--" ? "-->" : String.raw`\*/\s*\}`);
  // A fence that is indented much further than the opening one is part of the sample.
  const column = index - text.lastIndexOf("\n", index) - 1;
  return after(String.raw`^[ \t>]{0,${column + 3}}${fence}+[ \t]*$`) ?? text.length;
}
