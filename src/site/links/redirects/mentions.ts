// Routes that a file of rules names in any form. This shows that a link may be answered, but not where it leads.
import { decoded, routeKey } from "../address.ts";

const AFTER_KEY = /(?<![\w-]|(?:#|\/\/) ?)["']?(?:from|source|route|slug)["']?[ \t]*[:=][ \t]*["'`]?([^\s"'`,#]+)/gi;
/** `"/old": "/new"`, `["/old", "/new"]`, `/old /new 200` and `Redirect 301 /old /new`. */
const MAPPING =
  /(?:^(?:Redirect\w* (?:\d+ )?)?|[{,[(])[ \t]*["'^]?(\/[^\s"',]{0,500}?)["']?(?:[ \t]*[:=,][ \t]*["'/]|[ \t]+\S)/gm;
const LISTED = /\bfrom:\s*\[([^\]]{1,5000})\]/g;
const WILDCARD = /[*:([$]/;

function sourcesIn(text: string): string[] {
  return [
    ...[AFTER_KEY, MAPPING].flatMap((pattern) => [...text.matchAll(pattern)].map(([, source = ""]) => source)),
    ...[...text.matchAll(LISTED)].flatMap(([, items = ""]) => items.match(/\/[^\s"']*/g) ?? []),
  ];
}

export function mentionedRoutes(texts: readonly string[]): (route: string) => boolean {
  const sources = texts.flatMap(sourcesIn).map(decoded);
  const exact = new Set(sources.map(routeKey));
  const prefixes = sources
    .filter((source) => source.startsWith("/") && WILDCARD.test(source))
    .map((source) => source.slice(1, source.search(WILDCARD)).toLowerCase())
    .filter(Boolean);
  return (route) => exact.has(routeKey(route)) || prefixes.some((prefix) => `${routeKey(route)}/`.startsWith(prefix));
}
