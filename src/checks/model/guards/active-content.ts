import { clip, oneLine } from "../../../core/text.ts";
import { type ParsedPage, withoutCode } from "./nodes.ts";
import { surplus } from "./surplus.ts";

const VALUE = String.raw`(?:"[^"]*"|'[^']*'|\{[^}]*\}|[^\s>]+)`;
const ATTRIBUTES = `(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^>"']){0,2000}`;
/** By a lookahead, so that a stray < in prose hides no tag after it. */
const TAG = new RegExp(String.raw`<([a-z][\w.:-]*)(?=(${ATTRIBUTES}))`, "gi");
/** In kramdown and Python-Markdown, as in `*a*{: class="b"}`. */
const ATTRIBUTE_LIST = /\{[^{}\n]*\}/g;
/** HTML's and React's, and those of Vue, which VitePress compiles pages with. */
const HANDLER_NAME = String.raw`on[a-z]{3,}|dangerouslySetInnerHTML|(?:@|v-on:)[\w.-]+|v-html`;
const HANDLER = new RegExp(String.raw`(?<=[\s/"'{:])(?:${HANDLER_NAME})\s*=\s*${VALUE}`, "gi");
const SOURCE = new RegExp(String.raw`(?<=[\s/"'])(?:src|srcdoc|data|href|content|sandbox)\s*=\s*${VALUE}`, "gi");
const LOADS_CONTENT = /^(?:i?frame|frameset|object|embed|applet|base)$/i;
const SCRIPT = /<script\b.*?(?:<\/script|$)/gis;
/** A browser passes over tabs and line breaks in an address. */
const SCHEMES = ["javascript:", "vbscript:", "data:text/html"].map((scheme) => [...scheme].join("[\\t\\r\\n\\\\]*"));
const BEFORE_ADDRESS = String.raw`(?:\]\(|\]:|=|<)[\0- "'<{\x60]{0,20}`;
const SCRIPT_ADDRESS = new RegExp(String.raw`${BEFORE_ADDRESS}(?:${SCHEMES.join("|")})\S*`, "gi");
/** In front matter as JSON, where a theme may take any value for a link. A title has a space after its colon. */
const SCRIPT_VALUE = /"\s*javascript:[^\s"][^"]*"/gi;
/** Front matter with which generators and themes add scripts to a page. */
const SCRIPT_KEY = /^(?:(?:extra|custom)[_-]?)?(?:scripts?|js|javascript)$/i;

/** Anything new that would run in a reader's browser. What the page had may stay, but may not change. */
export function activeContentAdded(before: ParsedPage, after: ParsedPage): string | null {
  const [added] = surplus(activeContentOf(after), activeContentOf(before));
  return added ? `they add or change ${clip(added, 120)}` : null;
}

function activeContentOf(page: ParsedPage): string[] {
  const text = withoutCode(page);
  const all = (pattern: RegExp, within: string): string[] => (within.match(pattern) ?? []).map(oneLine);
  const handlersIn = (attributes: string): string[] =>
    all(HANDLER, attributes).map((handler) => `an event handler: ${handler}`);
  const data = page.page.frontMatter?.data ?? {};
  const addresses = [...all(SCRIPT_ADDRESS, withoutEntities(text)), ...all(SCRIPT_VALUE, JSON.stringify(data))];
  const inTags = [...text.matchAll(TAG)].flatMap(([, name = "", attributes = ""]) => [
    ...handlersIn(attributes),
    ...(LOADS_CONTENT.test(name) || (/^meta$/i.test(name) && /http-equiv/i.test(attributes))
      ? [`a frame or other outside content: <${[name, ...all(SOURCE, attributes)].join(" ")}>`]
      : []),
  ]);
  return [
    ...[...all(SCRIPT, text), ...scriptsIn(data)].map((script) => `a script: ${script}`),
    ...inTags,
    ...all(ATTRIBUTE_LIST, text).flatMap(handlersIn),
    ...addresses.map((address) => `an address that runs a script: ${address}`),
  ];
}

function scriptsIn(data: Readonly<Record<string, unknown>>): string[] {
  const inHead = [data.head ?? []].flat().map((tag) => JSON.stringify(tag));
  const listed = Object.keys(data).filter((key) => SCRIPT_KEY.test(key));
  return [...inHead.filter((tag) => tag.includes('"script"')), ...listed.map((key) => JSON.stringify(data[key]))];
}

export function withoutEntities(text: string): string {
  return text
    .replace(/&#(x[\da-f]+|\d+);?/gi, (_, code: string) => String.fromCharCode(Number(`0${code}`)))
    .replaceAll("&colon;", ":")
    .replace(/&(?:Tab|NewLine);/g, "");
}
