import { messageOf, PageError, UnreadablePage } from "../core/errors.ts";
import { lineAt } from "./edits.ts";
import type { Page } from "./page.ts";
import { isMdx } from "./parse-page.ts";

/**
 * Why a generator would refuse an edited page that it took before, or null. Any text is valid Markdown, so only front
 * matter and MDX can fail.
 */
export async function syntaxBroken(before: Page, after: Page): Promise<string | null> {
  const readers = [readFrontMatter];
  if (isMdx(after)) {
    const { parseLenientMdx, parseStrictMdx } = await import("./markdown/parse-mdx.ts");
    readers.push(parseLenientMdx, parseStrictMdx);
  }
  for (const read of readers) {
    const fault = faultOf(after, read);
    if (fault && !faultOf(before, read)) return fault;
  }
  return null;
}

function readFrontMatter({ path, frontMatter }: Page): void {
  if (frontMatter?.valid === false)
    throw new UnreadablePage(path, `its front matter is not valid ${frontMatter.syntax.toUpperCase()}`);
}

function faultOf(page: Page, read: (page: Page) => void): string | null {
  try {
    read(page);
    return null;
  } catch (error) {
    if (error instanceof UnreadablePage) return error.reason;
    if (error instanceof PageError) throw error;
    // The parser's own positions leave out the front matter.
    return `it is not valid MDX${placeOf(error, page)}: ${messageOf(error).replace(/ \(\d+:\d+(?:-\d+:\d+)?\)/g, "")}`;
  }
}

function placeOf(error: unknown, { text, bodyStart }: Page): string {
  if (!(error instanceof Error && "line" in error && typeof error.line === "number")) return "";
  return ` at line ${bodyStart === 0 ? error.line : error.line + lineAt(text, bodyStart) - 2}`;
}
