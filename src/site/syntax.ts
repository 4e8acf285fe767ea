import { messageOf, PageError, UnreadablePage } from "../core/errors.ts";
import { lineAt } from "./edits.ts";
import type { Page } from "./page.ts";
import { isMdx } from "./parse-page.ts";

/** Why a generator would refuse the page, or null. Any text is valid Markdown, so only front matter and MDX can fail. */
export async function syntaxFault(page: Page): Promise<string | null> {
  try {
    if (page.frontMatter?.valid === false)
      return `its front matter is not valid ${page.frontMatter.syntax.toUpperCase()}`;
    if (isMdx(page)) (await import("./markdown/parse-mdx.ts")).parseStrictMdx(page);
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
