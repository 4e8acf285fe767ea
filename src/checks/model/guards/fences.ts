import { closesFence, linesFrom, openingFence } from "../../../site/lines.ts";
import type { Page } from "../../../site/page.ts";

/** A fenced code block. */
export interface Fence {
  /** In lower case, or empty. */
  readonly language: string;
  readonly lines: string[];
  isClosed: boolean;
}

const CONTAINERS = /^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?/;

/** By lines, not by the parser: generators also show fences in tabs, admonitions and HTML, where Markdown sees none. */
export function fencesOf({ text, bodyStart }: Page): Fence[] {
  const fences: Fence[] = [];
  let open: { fence: Fence; marks: string; margin: RegExp } | null = null;
  for (const line of linesFrom(text, bodyStart)) {
    const content = line.text.replace(CONTAINERS, "");
    if (!open) {
      const marks = openingFence(content);
      if (!marks) continue;
      const fence = { language: /\w+/.exec(content)?.[0].toLowerCase() ?? "", lines: [], isClosed: false };
      open = { fence, marks, margin: new RegExp(`^[ \\t>]{0,${line.text.length - content.length}}`) };
      fences.push(fence);
    } else if (closesFence(content, open.marks)) {
      open.fence.isClosed = true;
      open = null;
    } else open.fence.lines.push(line.text.replace(open.margin, ""));
  }
  return fences;
}
