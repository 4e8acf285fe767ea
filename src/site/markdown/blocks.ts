// Cuts a Markdown body into runs of top-level blocks that parse alone just as they do in their page. That lets a check
// parse only the blocks that it suspects, and keeps the parser, which is quadratic in places, on short inputs.
import { closesFence, type Line, linesFrom, openingFence } from "../lines.ts";
import type { Page, Range } from "../page.ts";

export interface Block extends Range {
  /** Set on the later parts of a list or table. */
  readonly continues?: "list" | "table";
  /** The two lines that a later part of a table needs before it. */
  readonly header?: string;
}

const LIST_ITEM = /^(?:[-+*]|\d{1,9}[.)])(?:[ \t]|$)/;
/** An item with content, and no rule such as `* * *`. */
const PLAIN_ITEM = /^(?:[-+*]|\d{1,9}[.)]) (?=[^\s*-]|\*\*?[^\s*])/;
const DELIMITER_ROW = /^(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*(?:\| *)?$/;
const TABLE_ROW = /^[\p{L}|]|^\[[^^]|^`[^`]|^\*\*[^\s*]/u;
/** HTML that runs on over blank lines, and what ends it. */
const RAW_HTML: readonly (readonly [RegExp, RegExp])[] = [
  [/^<(?:pre|script|style|textarea)(?:[ \t>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/],
];

interface Item {
  readonly marker: string;
  readonly indent: string;
}

/** What is known of the lines since the last blank one. */
interface Run {
  readonly first: number;
  /** One of them may have begun HTML, in which a fence or a list's marker is only text. */
  html: boolean;
  /** They are all one table, with this header. */
  header?: string;
}

export function splitBlocks({ text, bodyStart }: Page): Block[] {
  const lines = [...linesFrom(text, bodyStart)];
  const blocks: (Block & { end: number })[] = [{ start: bodyStart, end: text.length }];
  let run: Run = { first: 0, html: false };
  /** The top-level list that is sure to be open, with the indentation of its last item's content. */
  let list: Item | undefined;

  function cut(start: number, continues?: Block["continues"], header?: string): void {
    const previous = blocks.at(-1);
    if (previous) previous.end = start;
    blocks.push({ start, end: text.length, continues, header });
  }

  for (let index = 0; index < lines.length; index++) {
    const { start, text: line } = lines[index] as Line;
    if (isBlank(line)) {
      run = { first: index + 1, html: false };
      continue;
    }
    const opensRun = index === run.first;
    const item = run.html ? undefined : itemOf(line);
    const isNextItem = item !== undefined && item.marker === list?.marker;
    if (run.header && !TABLE_ROW.test(line)) run.header = undefined;

    if (opensRun && index > 0 && !/^[ \t]/.test(line) && !LIST_ITEM.test(line)) cut(start);
    else if (run.header) cut(start, "table", run.header);
    else if (isNextItem) cut(start, "list");

    if (index === run.first + 1) run.header = tableHeader(lines[run.first]?.text ?? "", line);
    // Not every marker interrupts a paragraph, so a list is sure to begin only after a blank line.
    if (!list || !line.startsWith(list.indent)) list = opensRun || isNextItem ? item : undefined;
    const last = lastLineOf(lines, index, run.html);
    if (last === null) break;
    if (last === index) run.html ||= /^ {0,3}</.test(line);
    index = last;
  }
  return blocks;
}

function isBlank(line: string): boolean {
  return /^[ \t]*$/.test(line);
}

function itemOf(line: string): Item | undefined {
  const start = PLAIN_ITEM.exec(line)?.[0];
  return start === undefined ? undefined : { marker: start.charAt(start.length - 2), indent: " ".repeat(start.length) };
}

function tableHeader(first: string, second: string): string | undefined {
  const isDelimiter = /^[|:-]/.test(second) && !LIST_ITEM.test(second) && DELIMITER_ROW.test(second);
  if (!isDelimiter || !TABLE_ROW.test(first) || /\\\||\]:|^[| \t]*$/.test(first)) return undefined;
  return cellsIn(first) === cellsIn(second) ? `${first}\n${second}\n` : undefined;
}

function cellsIn(row: string): number {
  const inner = row.trim().replace(/^\||\|$/g, "");
  return inner.split("|").length;
}

/**
 * The last line of the code or raw HTML that a line opens, or that line itself if it opens none.
 * Null if that depends on what the line is inside of, which only the parser knows.
 */
function lastLineOf(lines: readonly Line[], first: number, maybeInHtml: boolean): number | null {
  const opening = lines[first]?.text ?? "";
  const indent = /^ {0,3}(?=[`~<])/.exec(opening)?.[0];
  if (indent === undefined) return first;
  const content = opening.slice(indent.length);
  const fence = openingFence(content);
  const htmlEnd = RAW_HTML.find(([start]) => start.test(content))?.[1];
  if (!fence && !htmlEnd) return first;
  for (let index = fence ? first + 1 : first; index < lines.length; index++) {
    const line = lines[index]?.text ?? "";
    if (isBlank(line) ? maybeInHtml : !line.startsWith(indent)) return null;
    if (htmlEnd?.test(line)) return index;
    if (fence && closesFence(line.trimStart(), fence)) {
      if (indent ? line.startsWith(indent + fence) : /^ {0,3}[`~]/.test(line)) return index;
      if (indent) return null;
    }
  }
  return null;
}
