import type { Definition, Image, ImageReference, Link, LinkReference } from "mdast";
import { rangeOf } from "../markdown.ts";
import type { Edit, Range } from "../page.ts";
import type { Layer, Region } from "./region.ts";

type Bracketed = Definition | Image | ImageReference | Link | LinkReference;

/** What stands between a node's first pair of brackets. */
export function bracketedText(source: string, node: Bracketed): Range {
  const { start, end } = rangeOf(node);
  const opening = source.indexOf("[", start) + 1;
  const last = "children" in node ? node.children.at(-1) : undefined;
  if (last) return { start: opening, end: source.indexOf("]", rangeOf(last).end) };
  let depth = 1;
  for (const { 0: mark, index } of source.slice(opening, end).matchAll(/\\.|[[\]]/g)) {
    if (mark === "[") depth += 1;
    else if (mark === "]" && --depth === 0) return { start: opening, end: opening + index };
  }
  return { start: opening, end: opening };
}

/** What follows the brackets: a label, or an address and its title. */
export function targetRegions(source: string, node: Bracketed, text: Range, outer: readonly Layer[]): Region[] {
  const { end } = rangeOf(node);
  if ("referenceType" in node) return [{ start: text.end, end, kind: "name", layers: [] }];
  const address: Region = { start: text.end + 2, end, kind: "link", layers: ["url", ...outer] };
  if (!node.title) return [address];
  const written = source.slice(0, node.type === "definition" ? end : end - 1).trimEnd();
  const closing = written.length - 1;
  const quote = written[closing] === ")" ? "(" : written.charAt(closing);
  let opening = closing;
  do opening = written.lastIndexOf(quote, opening - 1);
  while (opening > address.start && written[opening - 1] === "\\");
  if (opening < address.start) return [address];
  return [
    { ...address, end: opening },
    { start: opening + 1, end: closing, kind: "prose", layers: ["link-title", ...outer] },
  ];
}

/** Turns `[text]` and `[text][]` into `[text][label]`. */
export function labelKeeper(source: string, node: Bracketed, text: Range): Edit | undefined {
  if (!("referenceType" in node) || node.referenceType === "full") return undefined;
  const label = source.slice(text.start, text.end).replace(/[\r\n][\s>]*/g, " ");
  return { start: text.end + 1, end: rangeOf(node).end, text: `[${label}]` };
}
