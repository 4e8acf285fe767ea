import { closesFence, type Line, linesFrom, openingFence } from "./lines.ts";
import type { Page, Range } from "./page.ts";

interface Heading {
  readonly start: number;
  readonly text: string;
}

/** Parts that cover the page, each cut at a heading if it can be, else at a blank line, a line's end or a space. */
export function splitAtHeadings(page: Page, maxCharacters: number): Range[] {
  const { text } = page;
  const size = Math.max(2, Math.floor(maxCharacters));
  const starts = text.length > size ? Array.from(headingsOf(page), (heading) => heading.start) : [];
  const parts: Range[] = [];
  let start = 0;
  let next = 0;
  while (text.length - start > size) {
    while ((starts[next] ?? Infinity) <= start + size) next += 1;
    const heading = starts[next - 1] ?? 0;
    const end = heading > start ? heading : start + lastPause(text.slice(start, start + size));
    parts.push({ start, end });
    start = end;
  }
  return [...parts, { start, end: text.length }];
}

export function firstHeading(page: Page): string | null {
  for (const { text } of headingsOf(page)) {
    const words = text
      .slice(0, 1_000)
      .replace(/\s#+\s*$|\{#[^}]*\}|<\/?[a-z][^>]*>|[`*]/gi, "")
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1");
    if (words.trim()) return words.trim();
  }
  return null;
}

function lastPause(window: string): number {
  for (const pause of ["\n\n", "\n\r\n", "\n", " "]) {
    const index = window.lastIndexOf(pause);
    if (index > 0) return index + pause.length;
  }
  return window.length - (/[\ud800-\udbff]$/.test(window) ? 1 : 0);
}

/** By the look of the lines, which is enough to name or divide a page, and needs no parser. */
export function* headingsOf({ text, bodyStart }: Page): Iterable<Heading> {
  let fence: string | null = null;
  let inComment = false;
  let paragraph: Line[] = [];
  for (const line of linesFrom(text, bodyStart)) {
    const content = line.text.trimStart();
    const [only] = paragraph.length === 1 ? paragraph : [];
    if (fence) fence = closesFence(content, fence) ? null : fence;
    else if (inComment || content.startsWith("<!--")) inComment = !content.includes("-->");
    else if (/^ {0,3}#{1,6}[ \t]/.test(line.text)) yield { start: line.start, text: content.replace(/^#+/, "") };
    else if (only && /^(?:=+|--+)[ \t]*$/.test(line.text)) yield only;
    else {
      fence = openingFence(content);
      if (content && !fence) {
        paragraph = [...paragraph.slice(-1), line];
        continue;
      }
    }
    paragraph = [];
  }
}
