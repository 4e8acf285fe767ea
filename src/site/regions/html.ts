import type { Range } from "../page.ts";
import type { Layer, Region } from "./region.ts";

const MARKUP =
  /<!--.*?(?:-->|$)|<(\/?)([a-z][\w:.-]*)(?:[^<>"']|"[^"]{0,5000}"|'[^'<>]{0,5000}'){0,5000}>|<[!?][^<>]*>/gis;
const ATTRIBUTE = /\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const CODE_SPAN = /(?<!`)(`{1,10})(?!`)(?:[^`]|(?!\1)`){1,5000}\1/g;
const CODE_ELEMENT = /^(?:code|pre|kbd|samp|tt|var|script|style|codeblock|syntaxhighlighter|filetree)$/i;

export function isCodeElement(name: string): boolean {
  return CODE_ELEMENT.test(name);
}

export function attributeRegion(name: string, range: Range, outer: readonly Layer[]): Region {
  if (/^(?:href|src|srcset|to|poster)$/i.test(name)) return { ...range, kind: "link", layers: ["url", ...outer] };
  return {
    ...range,
    kind: /^(?:alt|title)$/i.test(name) ? "prose" : "markup",
    layers: ["html", "attribute", ...outer],
  };
}

/** Text that no Markdown parser looked into, though its author may have written code spans in it. */
export function rawTextRegions(source: string, { start, end }: Range, layers: readonly Layer[]): Region[] {
  const regions: Region[] = [];
  let position = start;
  for (const { 0: span, index } of source.slice(start, end).matchAll(CODE_SPAN)) {
    regions.push({ start: position, end: start + index, kind: "prose", layers });
    position = start + index + span.length;
    regions.push({ start: start + index, end: position, kind: "code", layers: [] });
  }
  return [...regions, { start: position, end, kind: "prose", layers }];
}

/** `state` counts the open code elements, as `<code>` and `</code>` in a paragraph are two pieces of HTML. */
export function htmlRegions(source: string, range: Range, outer: readonly Layer[], state: { code: number }): Region[] {
  const parts: Region[][] = [];
  let position = range.start;

  function textUpTo(end: number): void {
    const text = { start: position, end };
    const layers: Layer[] = ["html", ...outer];
    parts.push(state.code > 0 ? [{ ...text, kind: "code", layers }] : rawTextRegions(source, text, layers));
  }

  for (const { 0: tag, 1: closing, 2: name, index } of source.slice(range.start, range.end).matchAll(MARKUP)) {
    const start = range.start + index;
    textUpTo(start);
    position = start + tag.length;
    if (name === undefined) continue;
    if (isCodeElement(name) && !tag.endsWith("/>")) state.code = Math.max(0, state.code + (closing ? -1 : 1));
    parts.push(attributesOf(tag, start, outer));
  }
  textUpTo(range.end);
  return parts.flat();
}

export function attributesOf(tag: string, tagStart: number, outer: readonly Layer[]): Region[] {
  return [...tag.matchAll(ATTRIBUTE)].map(({ 0: whole, 1: name = "", 2: double, 3: single, index }) => {
    const end = tagStart + index + whole.length - 1;
    const range = { start: end - (double ?? single ?? "").length, end };
    return attributeRegion(name === "alt-text" ? "alt" : name, range, outer);
  });
}
