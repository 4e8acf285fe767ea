import { clip } from "../../core/text.ts";
import { linePatch } from "../../site/patch.ts";

const CONTEXT_CHARACTERS = 120;

function plain(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n*$/, "\n");
}

/** Whether two versions of a page differ in more than their white space. */
export function saysOtherwise(before: string, after: string): boolean {
  return before.replace(/\s+/g, "") !== after.replace(/\s+/g, "");
}

/** A unified diff without line numbers, which would not be the translation's. */
export function describeChange(before: string, after: string): string {
  return linePatch(plain(before), plain(after))
    .hunks.flatMap(({ lines }) => ["@@", ...lines])
    .map((line) => (line.startsWith(" ") ? clip(line, CONTEXT_CHARACTERS) : line))
    .join("\n");
}
