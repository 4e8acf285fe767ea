import { ignoredRanges } from "../../site/ignored.ts";
import type { Page, Range } from "../../site/page.ts";
import type { Layer, Region } from "../../site/regions/region.ts";
import { locate } from "../../site/regions.ts";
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
  const [regionOf, ignored] = await Promise.all([locate(page, schemes), ignoredRanges(page)]);
  return schemes
    .filter(({ start }) => !ignored.some((block) => block.start <= start && start < block.end))
    .flatMap((scheme) => linkAt(page.text, scheme.start, regionOf(scheme)) ?? []);
}

function linkAt(text: string, start: number, region: Region): ExternalLink | null {
  const lead = text.slice(region.start, start);
  // An address inside another, as in an archive's, is no link.
  if (region.kind !== "link" || !/^[\s>]*<?$/.test(lead)) return null;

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
