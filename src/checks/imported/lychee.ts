import { posix } from "node:path";
import type { Log } from "../../core/log.ts";
import { count } from "../../core/text.ts";
import { decoded, splitAddress } from "../../site/links/address.ts";
import { scanLinks } from "../../site/links/scan-links.ts";
import type { Page } from "../../site/page.ts";
import { escapeFor } from "../../site/regions/escape.ts";
import { assess } from "../external-links/problems.ts";
import { list, record, string } from "./json.ts";
import { occurrences } from "./positions.ts";
import type { Place, ToolReport } from "./report.ts";

const LINK_OPENING = /(?:\]\(|\]: |<|(?:href|src)=["'])$/;

/** lychee names a local target by its absolute path on the machine where it ran. */
function locateFile(page: Page, url: string): Place[] {
  const wanted = splitAddress(url);
  const path = wanted.path.replace(/\/$/, "");
  return scanLinks(page.text, 0)
    .filter((link) => {
      const address = splitAddress(link.url);
      const folder = address.path.startsWith("/") ? "" : posix.dirname(page.path);
      const target = address.path === "" ? page.path : posix.join(folder, address.path);
      return address.fragment === wanted.fragment && path.endsWith(`/${target.replace(/^(\.{0,2}\/)+|\/$/g, "")}`);
    })
    .map(({ start, end }) => ({ start, end }));
}

/** lychee normalises an address: it adds a slash to a bare host and `mailto:` to a mail address, and percent-encodes. */
function locateAddress({ text }: Page, url: string, withAnyAnchor = false): Place[] {
  const forms = new Set([
    url,
    decoded(url),
    url.replace(/\/$/, ""),
    url.replace(/^mailto:/, ""),
    url.replaceAll("&", "&amp;"),
  ]);
  const endsThere = ({ end }: Place): boolean =>
    (withAnyAnchor && text[end] === "#") || /^[.,;:!?*_]*(?:[\s<>"'`)\]|]|$)/.test(text.slice(end, end + 10));
  const startsThere = ({ start }: Place): boolean => !/[\w/]/.test(text[start - 1] ?? "");
  return [...forms]
    .flatMap((form) => occurrences(text, form))
    .filter((place) => startsThere(place) && endsThere(place));
}

function readFailure(
  file: string,
  failure: Readonly<Record<string, unknown>>,
  suggestions: readonly unknown[],
): ToolReport {
  const url = string(failure.url);
  const status = record(failure.status);
  const archived = string(suggestions.map(record).find(({ original }) => original === url)?.suggestion);
  return {
    file,
    problem: `The link is broken: ${string(status.text) || string(failure.status) || "it failed"} (lychee)`,
    suggestion: "Correct the link or remove it.",
    severity: "warning",
    sources: [],
    locate: (page) => [
      ...(url.startsWith("file:") ? locateFile(page, url) : []),
      ...locateAddress(page, url).map((place) => ({ ...place, ...(archived && { replacement: archived }) })),
    ],
  };
}

/** lychee lists an address once, whatever anchors its links have. Older releases give no status for each redirect. */
function readRedirect(file: string, entry: Readonly<Record<string, unknown>>): ToolReport[] {
  const url = string(entry.url).replace(/#.*/, "");
  const { code, redirects: chain } = record(entry.status);
  const redirects = list(record(chain).redirects)
    .map(record)
    .map((hop) => ({ status: Number(hop.code), url: string(hop.url) }));
  if (![url, ...redirects.map((hop) => hop.url)].every((address) => URL.canParse(address))) return [];
  const assessment = assess(new URL(url), false, { outcome: Number(code), redirects });
  if (assessment === null || typeof assessment === "string") return [];

  const { problem, suggestion = "", severity = "warning", movedTo } = assessment;
  function locate(page: Page): Place[] {
    const places = locateAddress(page, url, true);
    // lychee gives no positions, and the same address in a command must stay as it is.
    const links = places.filter(({ start }) => LINK_OPENING.test(page.text.slice(Math.max(0, start - 6), start)));
    if (!movedTo || links.length === 0) return places;
    const anchorsClash = ({ end }: Place): boolean => page.text[end] === "#" && movedTo.includes("#");
    return links.map((place) => (anchorsClash(place) ? place : { ...place, replacement: escapeFor(["url"], movedTo) }));
  }
  return [{ file, problem: `${problem} (lychee)`, suggestion, severity, sources: [], locate }];
}

/** Reads `lychee --format json`, whose `error_map` was once `fail_map`. Null if it is something else. */
export function readLychee(json: unknown, log: Log): ToolReport[] | null {
  const { error_map: errors, fail_map: fails, suggestion_map: suggestions, redirect_map: redirects } = record(json);
  if (errors === undefined && fails === undefined) return null;
  const failures = Object.entries(record(errors ?? fails)).flatMap(([file, entries]) =>
    list(entries).map((entry) => ({ file, failure: record(entry) })),
  );
  const tried = failures.filter(({ failure }) => !/^(error:|$)/.test(string(failure.url)));
  if (tried.length < failures.length) {
    const links = count(failures.length - tried.length, "link");
    log.warn(`Left out ${links} that lychee could not check. Site routes need its --root-dir or --base-url.`);
  }
  const redirected = Object.entries(record(redirects));
  if (redirected.length === 0 && Number(record(json).redirects) > 0)
    log.warn("lychee followed redirects, but lists them only when it is run with --verbose.");
  return [
    ...tried.map(({ file, failure }) => readFailure(file, failure, list(record(suggestions)[file]))),
    ...redirected.flatMap(([file, entries]) => list(entries).flatMap((entry) => readRedirect(file, record(entry)))),
  ];
}
