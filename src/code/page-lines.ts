import { closesFence, type Line, linesFrom, openingFence } from "../site/lines.ts";
import type { Page } from "../site/page.ts";

export interface PageLine extends Line {
  readonly index: number;
  /** The index of the line that opens the code block which holds it. */
  readonly fence?: number;
}

/** Spaces of the same length, so that offsets hold. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

/** The body's lines, with HTML comments blanked. */
export function linesOf({ text, bodyStart }: Page): PageLine[] {
  const visible = text.replace(/^[ \t]*<!--[\s\S]*?-->|<!--.*?-->/gm, blank);
  let open: { marks: string; index: number } | undefined;
  return Array.from(linesFrom(visible, bodyStart), ({ start, end, text }, index) => {
    const content = text.replace(/^[\s>]*(?:[-*+] |\d+\. )?/, "");
    const fence = open?.index;
    const marks = open ? null : openingFence(content);
    if (marks) open = { marks, index };
    else if (open && closesFence(content, open.marks)) open = undefined;
    return { start, end, text, index, fence: fence ?? open?.index };
  });
}
