// Markdown always parses. These mistakes show only on the site, where they swallow or garble the text after them.
import { rangeOf } from "../../../site/markdown.ts";
import { fencesOf } from "./fences.ts";
import { type ParsedPage, withoutCode } from "./nodes.ts";

const UNCLOSED_COMMENT = /<!--(?:(?!-->).)*?(?=<!--|$)/gs;
const ADMONITION_FENCE = /^[ \t>]*:{3,}(?!.*:{3})/gm;
const TABLE_ROW = /^[ \t>]*\|.*\|/gm;

const MISTAKES: readonly (readonly [harm: string, countIn: (page: ParsedPage) => number])[] = [
  ["they leave a code block unclosed", ({ page }) => fencesOf(page).filter(({ isClosed }) => !isClosed).length],
  ["they leave a comment unclosed", (page) => matchesOf(UNCLOSED_COMMENT, withoutCode(page))],
  ["they leave a ::: block without its other end", (page) => matchesOf(ADMONITION_FENCE, withoutCode(page)) % 2],
  ["they break a table. A row is one line, with a cell for each column, and \\| for a pipe", brokenRows],
];

export function structureBroken(before: ParsedPage, after: ParsedPage): string | null {
  return MISTAKES.find(([, countIn]) => countIn(after) > countIn(before))?.[0] ?? null;
}

/** Rows with another number of cells than their header, and rows that have fallen out of their table. */
function brokenRows({ page, nodes }: ParsedPage): number {
  let broken = 0;
  for (const node of nodes) {
    if (node.type === "table")
      broken += node.children.filter((row) => row.children.length !== node.children[0]?.children.length).length;
    if (node.type !== "paragraph") continue;
    const { start, end } = rangeOf(node);
    const text = page.text.slice(start, end);
    // Generators also show a table in some places where GitHub sees a paragraph.
    if (!/^[ \t>|:]*-[ \t|:-]*\|[ \t|:-]*$/m.test(text)) broken += matchesOf(TABLE_ROW, text);
  }
  return broken;
}

function matchesOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
