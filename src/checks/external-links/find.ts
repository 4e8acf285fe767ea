import { ignoredRanges } from "../../site/ignored.ts";
import { fragmentsOf } from "../../site/markdown/fragments.ts";
import type { Page, Range } from "../../site/page.ts";
import { isMdx } from "../../site/parse-page.ts";
import { overlapping } from "../../site/ranges.ts";
import { withAdmonitionsAsLists } from "../../site/regions/admonitions.ts";
import type { Layer, Region } from "../../site/regions/region.ts";
import { tagRegions } from "../../site/regions/tags.ts";
import { treeRegions } from "../../site/regions/tree.ts";
import { isExempt } from "../opt-outs.ts";

/** The range is the address as written, up to its anchor. */
export interface ExternalLink extends Range {
  /** Without the anchor. Null if it is only a pattern for an address, such as `https://{region}.acme.dev`. */
  readonly url: URL | null;
  readonly hasAnchor: boolean;
  /** The syntax around it, which a new address must be escaped for. */
  readonly layers: readonly Layer[];
}

const ESCAPE = /\\([!-/:-@[-`{-~])|&amp;/g;
/** Variables of templates and shells, and the ways in which writers mark a part for the reader to fill in. */
const PLACEHOLDER =
  /[{}<>[\]$*…`|\\]|%7B|%3C|%%|\/:[a-z]|\/\.{3}(?:\/|$)|&#?\w+;|\b(?:YOUR|MY)[-_A-Z]|\/\/(?:[\w-]+\.)*(?:your|my-)|x{4}|X{3}/;

/** Links, images, definitions, autolinks and HTML or JSX attributes. Not code, comments or what the page opts out. */
export async function externalLinksIn(page: Page): Promise<ExternalLink[]> {
  const schemes = [...page.text.matchAll(/https?:\/\//gi)]
    .map(({ 0: scheme, index }) => ({ start: index, end: index + scheme.length }))
    .filter(({ start }) => start >= page.bodyStart);
  if (schemes.length === 0 || isExempt(page)) return [];

  const regions: Region[] = [];
  for await (const fragment of fragmentsOf(withAdmonitionsAsLists(page), schemes))
    regions.push(...treeRegions(fragment, isMdx(page)).filter(({ kind }) => kind === "link"));
  // The parser takes a generator's tags for text, and would find links in them and in the code that they enclose.
  const tags = tagRegions(page, isMdx(page) ? "mdx" : "markdown").filter(({ kind }) => kind !== "link");
  const ignored = await ignoredRanges(page);
  return schemes.flatMap((scheme) => {
    const region = overlapping(regions, scheme);
    const isHidden = overlapping(tags, scheme) || ignored.some((block) => overlapping([block], scheme));
    return (region && !isHidden && linkAt(page.text, scheme.start, region)) || [];
  });
}

/** `region` is all that follows a link's text, or an attribute's value, or an autolink. */
function linkAt(text: string, start: number, region: Region): ExternalLink | null {
  const lead = text.slice(region.start, start);
  // An address inside another, as in an archive's, is no link.
  if (!/^[\s>]*<?$/.test(lead)) return null;

  const isInline = text.endsWith("](", region.start);
  const rest = text.slice(start, region.end);
  const written = (lead.endsWith("<") ? rest.replace(/>.*/s, "") : isInline ? rest.replace(/\)$/, "") : rest).trim();
  const [address = "", anchor] = written.split("#");
  const unescaped = address.replace(ESCAPE, (_, mark = "&") => mark);
  const isBare = lead === "" && !/(?:\]\(|\]:|["'`])$/.test(text.slice(Math.max(0, start - 2), start));
  const isSure = !PLACEHOLDER.test(unescaped) && !(isBare && hasUnclearEnd(address, text.charAt(region.end)));
  return {
    start,
    end: start + address.length,
    url: isSure && URL.canParse(unescaped) ? new URL(unescaped) : null,
    hasAnchor: anchor !== undefined,
    layers: region.layers,
  };
}

/** Generators disagree on where a bare address ends when it runs into quotes, other scripts or a `<placeholder>`. */
function hasUnclearEnd(address: string, next: string): boolean {
  return /[^!-~]|["']/.test(address) || /[<[{\\&]/.test(next);
}
