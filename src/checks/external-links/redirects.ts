import type { Redirect } from "../../http/probe/probe.ts";

/** What redirects that end in a success say about a link. With `keep`, it works, and is best left as it is. */
export type Destination =
  | { readonly kind: "moved"; readonly to: string }
  | { readonly kind: "home"; readonly to: string }
  | { readonly kind: "keep" | "unclear" };

const LANGUAGE = /^(?:en|de|es|fr|it|ja|ko|nl|pl|pt|ru|zh)(?:[-_][a-z]{2,4})?$/i;
const INDEX = /^(?:(?:index|default)\.\w+|index|home)$/i;
/** Addresses that are meant to outlive their targets. */
const PERMALINK =
  /^(?:aka\.ms|go\.microsoft\.com|(?:dx\.)?doi\.org|purl\.org|w3id\.org|bit\.ly|tinyurl\.com|t\.co|g\.co|goo\.gle?|youtu\.be|discord\.gg|(?:git|sigs|issues?|prs?)\.k8s\.io)$/;
const FLOATING_VERSION = /\b(?:latest|stable|current|lts)\b/;
const WALL = /\b(?:log-?in|sign[-_]?in|sso|consent|404|not-?found|error)\b/i;

export function destinationOf(from: URL, redirects: readonly Redirect[]): Destination {
  const firstTemporary = redirects.findIndex(({ status }) => status !== 301 && status !== 308);
  const permanent = firstTemporary === -1 ? redirects : redirects.slice(0, firstTemporary);
  const last = permanent.at(-1);
  if (!last || PERMALINK.test(from.hostname)) return { kind: "keep" };

  const to = new URL(last.url);
  // A browser keeps an anchor through later redirects that name none.
  to.hash = permanent.map(({ url }) => new URL(url).hash).findLast(Boolean) ?? "";
  const kind = lossOfPage(from, to);
  if (kind) return { kind, to: to.href };
  return firstTemporary === -1 && isBetter(from, to) ? { kind: "moved", to: to.href } : { kind: "keep" };
}

/** Many sites send the reader of a deleted page to their home page, to the section above it, or to a login. */
function lossOfPage(from: URL, to: URL): "home" | "unclear" | null {
  const [before, after] = [segmentsOf(from), segmentsOf(to)];
  if (gains(WALL, from, to)) return "unclear";
  if (before.length === 0 || to.hash) return null;
  if (after.length > 0) return isAbove(after, before) ? "unclear" : null;
  if (to.search) return "unclear";
  if (siteOf(from) === siteOf(to)) return "home";
  // A section may get a domain of its own, as acme.dev/docs becomes docs.acme.dev, and a short link may name a site.
  if (to.hostname.includes(before.at(-1) ?? "")) return null;
  return before.length > 1 ? "home" : "unclear";
}

/** A target is no better if it is less secure, pins a version, or has a query or a language that was chosen for us. */
function isBetter(from: URL, to: URL): boolean {
  const hasLanguage = ({ pathname }: URL): boolean => pathname.split("/").some((part) => LANGUAGE.test(part));
  return !(
    (from.protocol === "https:" && to.protocol === "http:") ||
    gains(FLOATING_VERSION, to, from) ||
    [...to.searchParams.keys()].some((name) => !from.searchParams.has(name)) ||
    (hasLanguage(to) && !hasLanguage(from)) ||
    // Written bare in a sentence, it would lose its last character.
    /[.,:;!?*_~]$/.test(to.href)
  );
}

/** The parts of a path that tell pages apart. A home page has none. */
function segmentsOf({ pathname }: URL): string[] {
  const parts = pathname.toLowerCase().split("/");
  return parts.filter((part) => part !== "" && !LANGUAGE.test(part) && !INDEX.test(part));
}

function isAbove(section: readonly string[], page: readonly string[]): boolean {
  return section.length < page.length && section.every((part, index) => part === page[index]);
}

function gains(word: RegExp, from: URL, to: URL): boolean {
  return word.test(to.host + to.pathname) && !word.test(from.host + from.pathname);
}

function siteOf({ hostname }: URL): string {
  return hostname.replace(/^www\./, "");
}
