import { UnreadablePage } from "../../core/errors.ts";
import { fingerprint } from "../../core/json.ts";
import { isListed, isPrivateHost } from "../../http/probe/private-hosts.ts";
import type { Edit, Page } from "../../site/page.ts";
import { escapeFor } from "../../site/regions/escape.ts";
import type { CheckContext, PageCheck, Problem } from "../define.ts";
import { type ExternalLink, externalLinksIn } from "./find.ts";
import { type Asked, assertOnline } from "./offline.ts";
import { assess } from "./problems.ts";

interface Options {
  readonly allowHosts: readonly string[];
  readonly ignore: readonly string[];
}

/** Names that are reserved for documentation. */
const EXAMPLE_HOST = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid)$/;

/** Asks every address of the run's pages first, so that no page is judged before we know that the network works. */
export async function checkExternalLinks(context: CheckContext<Options>): Promise<PageCheck> {
  const { site, http, log, options } = context;
  const { allowHosts } = options;
  const ask = async (url: URL, skipCache = false): Promise<Asked> => ({
    url,
    probe: await http.probe(url.href, { allowHosts, skipCache }),
  });

  // Each page is read twice, and parsing is the slow part.
  const parsed = new Map<string, ExternalLink[]>();
  async function linksIn(page: Page): Promise<ExternalLink[]> {
    const key = fingerprint(page.path, page.text);
    const links = parsed.get(key) ?? (await externalLinksIn(page));
    parsed.set(key, links);
    return links;
  }

  async function addressesIn(paths: readonly string[]): Promise<URL[]> {
    const addresses = new Map<string, URL>();
    for (const path of paths) {
      try {
        for (const { url } of await linksIn(site.page(path)))
          if (url && !reasonToSkip(url, options)) addresses.set(url.href, url);
      } catch (error) {
        // It is reported when its own turn comes.
        if (!(error instanceof UnreadablePage)) throw error;
      }
    }
    return [...addresses.values()];
  }

  async function problemsOf(page: Page, link: ExternalLink): Promise<Problem[]> {
    const { url, start, end, hasAnchor } = link;
    const assessment = url
      ? (reasonToSkip(url, options) ?? assess(url, hasAnchor, (await ask(url)).probe))
      : "addresses with a placeholder or an unclear end";
    if (typeof assessment === "string") context.notChecked(assessment);
    if (typeof assessment === "string" || assessment === null) return [];
    const { movedTo, ...problem } = assessment;
    const edits = movedTo ? rewrite(page.text, link, movedTo) : undefined;
    return [{ ...problem, start, end, quote: page.text.slice(start, end), edits }];
  }

  const addresses = await addressesIn(context.pages);
  let done = 0;
  const asked = await Promise.all(
    addresses.map((url) => ask(url).finally(() => log.progress("Asking other sites", ++done, addresses.length))),
  );
  await assertOnline(
    asked,
    () => addressesIn(site.pages),
    (url) => ask(url, true),
  );
  return async (page) => (await Promise.all((await linksIn(page)).map((link) => problemsOf(page, link)))).flat();
}

function reasonToSkip(url: URL, { allowHosts, ignore }: Options): string | null {
  const isIgnored = (entry: string): boolean =>
    entry.includes("/")
      ? url.href.startsWith(entry) || `${url.host}${url.pathname}`.startsWith(entry)
      : `.${url.hostname}`.endsWith(`.${entry.toLowerCase()}`);
  if (ignore.some(isIgnored)) return "links that the option ignore lists";
  if (isListed(url, allowHosts)) return null;
  if (EXAMPLE_HOST.test(url.hostname)) return "links to example domains";
  return isPrivateHost(url) ? "links to private hosts that allowHosts does not list" : null;
}

/** A link whose text is its address must not go on showing the old one. */
function rewrite(text: string, { start, end, layers }: ExternalLink, address: string): Edit[] {
  const written = text.slice(start, end);
  const edit = { start, end, text: escapeFor(layers, address) };
  const label = start - "](".length - written.length;
  if (!text.endsWith(`[${written}](`, start)) return [edit];
  return [{ start: label, end: label + written.length, text: escapeFor(["markdown", ...layers], address) }, edit];
}
