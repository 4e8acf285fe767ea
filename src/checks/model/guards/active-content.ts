import type { Nodes } from "mdast";
import { clip, oneLine } from "../../../core/text.ts";
import { applyEdits } from "../../../site/edits.ts";
import { rangeOf } from "../../../site/markdown.ts";
import type { ParsedPage } from "./nodes.ts";
import { surplus } from "./surplus.ts";

/** Fences whose content a generator puts in the page as it is. */
const RAW_FENCE = /mdx-code-block|\braw\b|=html/;
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|\{[^}]*\}|[^\s>]+)`;
const ATTRIBUTES = `(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^>"']){0,2000}`;
/** By a lookahead, so that a stray < in prose hides no tag after it. */
const TAG = new RegExp(String.raw`<([a-z][\w.:-]*)(?=(${ATTRIBUTES}))`, "gi");
const HANDLER = new RegExp(String.raw`(?<=[\s/"'])(?:on[a-z]{3,}|dangerouslySetInnerHTML)\s*=\s*${VALUE}`, "gi");
const SOURCE = new RegExp(String.raw`(?<=[\s/"'])(?:src|srcdoc|data|href|content|sandbox)\s*=\s*${VALUE}`, "gi");
const LOADS_CONTENT = /^(?:i?frame|frameset|object|embed|applet|base)$/i;
const SCRIPT = /<script\b.*?(?:<\/script|$)/gis;
/** A browser passes over tabs and line breaks in an address. */
const SCHEMES = ["javascript:", "vbscript:", "data:text/html"].map((scheme) => [...scheme].join("[\\t\\r\\n\\\\]*"));
const SCRIPT_ADDRESS = new RegExp(String.raw`(?:\]\(|\]:|=|<)[\s"'<{\x60]{0,20}(?:${SCHEMES.join("|")})\S*`, "gi");

/** Anything new that would run in a reader's browser. What the page had may stay, but may not change. */
export function activeContentAdded(before: ParsedPage, after: ParsedPage): string | null {
  const [added] = surplus(activeContentOf(after), activeContentOf(before));
  return added ? `they add or change ${clip(added, 120)}` : null;
}

function activeContentOf(page: ParsedPage): string[] {
  const text = withoutCode(page);
  const all = (pattern: RegExp, within: string): string[] => (within.match(pattern) ?? []).map(oneLine);
  const inTags = [...text.matchAll(TAG)].flatMap(([, name = "", attributes = ""]) => [
    ...all(HANDLER, attributes).map((handler) => `an event handler: ${handler}`),
    ...(LOADS_CONTENT.test(name) || (/^meta$/i.test(name) && /http-equiv/i.test(attributes))
      ? [`a frame or other outside content: <${[name, ...all(SOURCE, attributes)].join(" ")}>`]
      : []),
  ]);
  return [
    ...all(SCRIPT, text).map((script) => `a script: ${script}`),
    ...inTags,
    ...all(SCRIPT_ADDRESS, withoutEntities(text)).map((address) => `an address that runs a script: ${address}`),
  ];
}

/** Indented code stays, as some generators show it as text with live markup. */
function withoutCode({ page: { text }, nodes }: ParsedPage): string {
  const isInert = (node: Nodes): boolean =>
    node.type === "inlineCode" ||
    (node.type === "code" && /[`~]/.test(text.charAt(rangeOf(node).start)) && !RAW_FENCE.test(node.lang ?? ""));
  return applyEdits(
    text,
    nodes.filter(isInert).map((node) => ({ ...rangeOf(node), text: " " })),
  );
}

function withoutEntities(text: string): string {
  return text
    .replace(/&#(x[\da-f]+|\d+);?/gi, (_, code: string) => String.fromCharCode(Number(`0${code}`)))
    .replaceAll("&colon;", ":")
    .replace(/&(?:Tab|NewLine);/g, "");
}
