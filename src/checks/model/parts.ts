import { TooLong } from "../../model/errors.ts";
import { ignoredRanges } from "../../site/ignored.ts";
import type { Page, Range } from "../../site/page.ts";
import { splitAtHeadings } from "../../site/sections.ts";
import { asData, EXEMPT_BLOCK, paragraphs } from "./prompts.ts";

/** About 12,000 tokens. */
export const PART_CHARACTERS = 48_000;
/** For a model whose context turns out to be small. */
const SMALLER_PARTS = [16_000, 5_000];

/** As much of a page as goes into one question. Most pages are one part. */
export interface Excerpt extends Range {
  readonly page: Page;
  /** The whole page's exempt blocks. */
  readonly ignored: readonly Range[];
}

/** Gives `work` the page's parts, and smaller ones if the model says that they are too long. */
export async function withParts<Result>(
  page: Page,
  work: (parts: readonly Excerpt[]) => Promise<Result>,
): Promise<Result> {
  const ignored = await ignoredRanges(page);
  async function inParts(size: number, smaller: readonly number[]): Promise<Result> {
    try {
      return await work(rangesOf(page, size).map((range) => ({ ...range, page, ignored })));
    } catch (error) {
      const [next, ...rest] = smaller.filter((other) => other < page.text.length);
      if (error instanceof TooLong && next) return inParts(next, rest);
      throw error;
    }
  }
  return inParts(PART_CHARACTERS, SMALLER_PARTS);
}

export function rangesOf(page: Page, size: number): Range[] {
  return page.text.length <= size ? [{ start: 0, end: page.text.length }] : splitAtHeadings(page, size);
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** What the model is shown. It has no line or part numbers, which an edit elsewhere in the page would change. */
export function partText(part: Excerpt): string {
  const { page } = part;
  const isWhole = part.start === 0 && part.end === page.text.length;
  const title = part.start > 0 && page.frontMatter?.data.title;
  return paragraphs(
    isWhole ? "" : "This is one part of a long page. Assume that what it lacks is in another part.",
    asData("about", `Path: ${page.path}${typeof title === "string" ? `\nTitle: ${title}` : ""}`),
    asData("page", visibleText(part)),
  );
}

/** The part with LF line endings, and a note in the place of each exempt block. */
export function visibleText(part: Excerpt): string {
  let text = "";
  let from = part.start;
  for (const block of part.ignored.filter((range) => overlaps(range, part))) {
    text += part.page.text.slice(from, Math.max(from, block.start)) + EXEMPT_BLOCK;
    from = Math.max(from, block.end);
  }
  return (text + part.page.text.slice(from, part.end)).replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
}
