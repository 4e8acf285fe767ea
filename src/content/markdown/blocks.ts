// Cuts a Markdown body into runs of top-level blocks that parse alone just as they do in their page. That lets a check
// parse only the blocks that it suspects, and keeps the parser, which is quadratic in places, on short inputs.
import { closesFence, type Line, linesFrom, openingFence } from "../lines.ts";
import type { Page, Range } from "../page.ts";

export interface Block extends Range {
  /** Set on the later parts of a long list or table. */
  readonly continues?: "list" | "table";
  /** The two lines that a later part of a table needs before it. */
  readonly header?: string;
}

/** Past this, a list or a table is cut between its items or rows. */
const LONG_BLOCK = 4_000;
const LIST_ITEM = /^(?:[-+*]|\d{1,9}[.)])(?:[ \t]|$)/;
const PLAIN_ITEM = /^(?:([-+*])|\d{1,9}([.)])) {1,4}[^\s*-]/;
const DELIMITER_ROW = /^(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*(?:\| *)?$/;
const TABLE_ROW = /^[\p{L}|[]|^`[^`]|^\*\*[^\s*]/u;
/** HTML that runs on over blank lines, and what ends it. */
const RAW_HTML: readonly (readonly [RegExp, RegExp])[] = [
  [/^<(?:pre|script|style|textarea)(?:[ \t>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/],
];

export function splitBlocks({ text, bodyStart }: Page, longBlock = LONG_BLOCK): Block[] {
  const lines = [...linesFrom(text, bodyStart)];
  const cuts: Omit<Block, "end">[] = [{ start: bodyStart }];
  /** The first line since a blank one, and whether any since then may have begun HTML, in which a fence is text. */
  let run = { first: 0, html: false };
  let header: string | undefined;
  let marker: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const { start, text: line } = lines[index] as Line;
    if (isBlank(line)) {
      run = { first: index + 1, html: false };
      header = undefined;
      continue;
    }
    const long = start - (cuts.at(-1)?.start ?? 0) > longBlock;
    const opensRun = index === run.first && index > 0;
    if (!TABLE_ROW.test(line)) header = undefined;
    if (opensRun && /^[^ \t\ufeff]/.test(line) && !LIST_ITEM.test(line)) cuts.push({ start });
    else if (long && header) cuts.push({ start, continues: "table", header });
    else if (long && marker && marker === markerOf(line) && !run.html) cuts.push({ start, continues: "list" });

    if (index === run.first + 1) header = tableHeader(lines[run.first] as Line, line);
    // A number other than 1 does not interrupt a paragraph, so it begins a list only after a blank line.
    const item = run.html ? undefined : markerOf(line);
    if (/^[^ \t]/.test(line) || !marker) marker = index === run.first || item === marker ? item : undefined;
    if (/^ {1,3}\S/.test(line) && (marker === "." || marker === ")" ? !/^ {3}/.test(line) : !/^ {2}/.test(line)))
      marker = undefined;

    const last = lastLineOf(lines, index, run.html);
    if (last === null) break;
    if (last === index) run.html ||= /^ {0,3}</.test(line);
    index = last;
  }
  return cuts.map((cut, index) => ({ ...cut, end: cuts[index + 1]?.start ?? text.length }));
}

function isBlank(line: string): boolean {
  return /^[ \t]*$/.test(line);
}

function markerOf(line: string): string | undefined {
  const match = PLAIN_ITEM.exec(line);
  return match?.[1] ?? match?.[2];
}

function tableHeader(first: Line, second: string): string | undefined {
  if (!TABLE_ROW.test(first.text) || /\\\||\]:/.test(first.text) || LIST_ITEM.test(second)) return undefined;
  const cells = (row: string): number =>
    row
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|").length;
  const isTable = /^[|:-]/.test(second) && cells(first.text) === cells(second) && DELIMITER_ROW.test(second);
  return isTable && /[^| \t]/.test(first.text) ? `${first.text}\n${second}\n` : undefined;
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
