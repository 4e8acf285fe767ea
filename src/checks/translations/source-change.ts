import { ifReadable } from "../../core/errors.ts";
import { clip } from "../../core/text.ts";
import { parsePage } from "../../site/parse-page.ts";
import { linePatch } from "../../site/patch.ts";

const CONTEXT_CHARACTERS = 120;
const NOT_WORDING = /<!--[\s\S]*?-->|\{\/\*[\s\S]*?\*\/\}|\b(?:generated|last updated)\b.{0,40}\b\d{4}\b.{0,6}$|\s/gim;

function plain(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n*$/, "\n");
}

/** The title, the description and the text, without white space, comments and date stamps. */
function wordingOf(text: string): string {
  const page = ifReadable(() => parsePage("page.md", plain(text)));
  const { title = "", description = "" } = page?.frontMatter?.data ?? {};
  return [title, description, page?.text.slice(page.bodyStart) ?? text].join("\n").replace(NOT_WORDING, "");
}

/** Whether two versions of a page differ in anything that a translator would carry over. */
export function saysOtherwise(before: string, after: string): boolean {
  return wordingOf(before) !== wordingOf(after);
}

/** A unified diff without line numbers, which would not be the translation's. */
export function describeChange(before: string, after: string): string {
  return linePatch(plain(before), plain(after))
    .hunks.flatMap(({ lines }) => ["@@", ...lines])
    .map((line) => (line.startsWith(" ") ? clip(line, CONTEXT_CHARACTERS) : line))
    .join("\n");
}
