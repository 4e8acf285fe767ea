// For some marks the parser looks through the rest of the paragraph, and for some lines through the rest of the block.
// Counting both beforehand refuses at once a page that would take it minutes.
import { UnreadablePage } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { lineAt } from "../edits.ts";
import { closesFence, linesFrom, openingFence } from "../lines.ts";
import type { Page, Range } from "../page.ts";

/** In marks times characters. The worst marks take about 25 ns for each. */
const BUDGET = { fixed: 100_000_000, perCharacter: 100 };
const MARK = /[[\]*~]|(?<![^\W_])_|_(?![^\W_])|<[!?]|www\./g;
const WWW_WEIGHT = 5;
const LINE_WEIGHT = 1 / 8;
const ENDS_PARAGRAPH = /^(?:$|[#<]|[-+*] |\d{1,9}[.)] )|\|/;
const NESTED_CONTAINERS = new RegExp(
  String.raw`^(?:(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])[ \t]*){${LIMITS.nesting + 1}}.*\w`,
);

export function tooDeep(path: string): UnreadablePage {
  return new UnreadablePage(path, `it nests quotes, lists, brackets or elements more than ${LIMITS.nesting} deep`);
}

/** Throws `UnreadablePage` if parsing these parts of a page, each by itself, would run away. */
export function guardMarkdown({ path, text }: Page, parts: readonly Range[]): void {
  let budget = BUDGET.fixed + BUDGET.perCharacter * text.length;
  for (const part of parts) {
    let fence: string | null = null;
    let lines = 0;
    let paragraph = { length: 0, marks: 0, brackets: 0 };
    for (const line of linesFrom(text.slice(part.start, part.end), 0)) {
      const content = line.text.trimStart();
      if (fence) {
        if (closesFence(content, fence)) fence = null;
        continue;
      }
      fence = openingFence(content);
      if (NESTED_CONTAINERS.test(content)) throw tooDeep(path);
      if (ENDS_PARAGRAPH.test(content.replace(/^[> ]+/, ""))) paragraph = { length: 0, marks: 0, brackets: 0 };
      const before = paragraph.marks * paragraph.length;
      for (const [mark] of content.matchAll(MARK)) {
        if (mark === "[" && ++paragraph.brackets > LIMITS.nesting) throw tooDeep(path);
        if (mark === "]" && paragraph.brackets > 0) paragraph.brackets -= 1;
        if (mark !== "[") paragraph.marks += mark === "www." ? WWW_WEIGHT : 1;
      }
      paragraph.length += content.length;
      lines += 1;
      budget -= paragraph.marks * paragraph.length - before + 2 * lines * LINE_WEIGHT;
      if (budget < 0) {
        const place = `line ${lineAt(text, part.start + line.start)}`;
        throw new UnreadablePage(path, `the block at ${place} is too long, for its markup, to be parsed. Break it up`);
      }
    }
  }
}
