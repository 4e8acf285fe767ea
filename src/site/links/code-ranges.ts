// Finds code without the parser. That is near enough to count links and to look for ids, but never decides an edit.
import type { Range } from "../page.ts";

const FENCE_OR_SPAN =
  /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`\n]*$)|~{3,})(.*)|(?<!`)(`{1,2})[^`\n]{1,500}\3(?!`)/gm;

export function codeRanges(text: string): Range[] {
  const ranges: Range[] = [];
  let open: { start: number; marks: string } | undefined;
  for (const { index, 0: all, 1: marks, 2: rest } of text.matchAll(FENCE_OR_SPAN)) {
    const end = index + all.length;
    if (open === undefined) {
      if (marks) open = { start: index, marks };
      else ranges.push({ start: index, end });
    } else if (marks?.startsWith(open.marks) && rest?.trim() === "") {
      ranges.push({ start: open.start, end });
      open = undefined;
    }
  }
  return ranges;
}

/** The text with its code blanked out. Every offset stays as it was. */
export function withoutCode(text: string): string {
  let [prose, position] = ["", 0];
  for (const { start, end } of codeRanges(text)) {
    prose += text.slice(position, start) + "\0".repeat(end - start);
    position = end;
  }
  return prose + text.slice(position);
}
