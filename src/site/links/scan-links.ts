// Finds all that looks like a link, in code and comments too. Only the few that seem broken go on to the parser.
import type { Range } from "../page.ts";
import { attributeValues } from "./attributes.ts";

/** The range is the address as written, without quotes or angle brackets. */
export interface Link extends Range {
  readonly url: string;
  /** `ref` is Hugo's tag, `link` and `post` are Jekyll's, and `route` is a path in a Liquid expression. */
  readonly form: "inline" | "definition" | "attribute" | "ref" | "link" | "post" | "route";
  /** A fragment that follows a tag, outside the range. */
  readonly trailer?: string;
}

/** CommonMark's parsers give up on parentheses at this depth. */
const DEEPEST = 32;
const SIMPLE = /[^\s()\\<&]{1,2000}(?=\))/y;
const GAP = /[ \t]*(?:(?:\r\n?|\n)[ \t>]*)?/y;
const ANGLED = /<(?:[^<>\\\r\n]|\\.){0,2000}>/y;
const CLOSES = /[ \t]*\)|[ \t\r\n][\s>]*["'()]/y;
const ESCAPE = /\\([!-/:-@[-`{-~])|&amp;/g;
const ATTRIBUTE = /(?<=(?:\s(?:href|src|source)|<Link to) ?)/iy;
const TRAILER = String.raw`(?<trailer>#[^\s)"'<>]{1,200})?`;
const TAGS = Object.entries({
  ref: String.raw`(?<!\\)\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?["\x60]?(?<url>[^"\x60\s{}<>]{1,500})["\x60]?\s*[>%]\}\}`,
  link: String.raw`\{%-?\s*link\s+(?<url>[^\s{}]{1,500})\s*-?%\}`,
  post: String.raw`\{%-?\s*post_url\s+(?<url>[^\s{}]{1,500})\s*-?%\}`,
  route: String.raw`\{\{\s*(?:site\.baseurl\s*\}\}|["'](?=[^"']{1,500}["']\s*\|\s*(?:relative_|absolute_)?url\s*\}\}))(?<url>/[^\s)"'<>]{0,500})`,
}).map(([form, source]) => ({ form: form as Link["form"], pattern: new RegExp(source + TRAILER, "dg") }));

function endOf(pattern: RegExp, text: string, offset: number): number | null {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : null;
}

function bareEnd(text: string, start: number): number | null {
  let [end, depth] = [start, 0];
  for (; end < text.length && text.charCodeAt(end) > 32; end++) {
    if (text[end] === "\\" && /[()\\]/.test(text[end + 1] ?? "")) end++;
    else if (text[end] === "(" && ++depth > DEEPEST) return null;
    else if (text[end] === ")" && --depth < 0) return end;
    if (end - start > 2000) return null;
  }
  return depth === 0 ? end : null;
}

function destination(text: string, offset: number, form: "inline" | "definition"): Link | null {
  const simple = form === "inline" ? endOf(SIMPLE, text, offset) : null;
  if (simple !== null) return { form, start: offset, end: simple, url: text.slice(offset, simple) };
  const from = endOf(GAP, text, offset) ?? offset;
  const angled = text[from] === "<" ? 1 : 0;
  const to = angled ? endOf(ANGLED, text, from) : bareEnd(text, from);
  if (to === null || (form === "inline" && endOf(CLOSES, text, to) === null)) return null;
  const [start, end] = [from + angled, to - angled];
  return start < end
    ? { form, start, end, url: text.slice(start, end).replace(ESCAPE, (_, mark = "&") => mark) }
    : null;
}

function markdownLinks(text: string, from: number): Link[] {
  const links: Link[] = [];
  for (let at = text.indexOf("]", from); at !== -1; at = text.indexOf("]", at + 1)) {
    const next = text[at + 1];
    const link =
      next === "(" || next === ":" ? destination(text, at + 2, next === "(" ? "inline" : "definition") : null;
    if (link) links.push(link);
  }
  return links;
}

function attributeLinks(text: string): Link[] {
  return attributeValues(text, ATTRIBUTE).flatMap(({ start, end }) => {
    const url = text.slice(start, end).replaceAll("&amp;", "&").trim();
    // A string that JSX adds to is only the start of an address.
    return url === "" || /^. *\+/.test(text.slice(end, end + 5)) ? [] : [{ form: "attribute", start, end, url }];
  });
}

function tagLinks(text: string): Link[] {
  return TAGS.flatMap(({ form, pattern }) =>
    [...text.matchAll(pattern)].map(({ groups, indices }) => {
      const [start = 0, end = 0] = indices?.groups?.url ?? [];
      return { form, start, end, url: text.slice(start, end), trailer: groups?.trailer };
    }),
  );
}

/** In the page's order. */
export function scanLinks(text: string, from: number): Link[] {
  const links = markdownLinks(text, from);
  const others = [...attributeLinks(text), ...(text.includes("{{") || text.includes("{%") ? tagLinks(text) : [])];
  if (others.length === 0) return links;
  return [...links, ...others.filter(({ start }) => start >= from)].sort((a, b) => a.start - b.start);
}
