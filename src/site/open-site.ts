import picomatch from "picomatch";
import type { Config } from "../config/config.ts";
import { ifReadable } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";
import type { Log } from "../core/log.ts";
import { someOf } from "../core/text.ts";
import type { History } from "../git/history.ts";
import { factsReader } from "./facts.ts";
import type { Page, PageFacts } from "./page.ts";
import { decodePage } from "./parse-page.ts";
import type { Site } from "./site.ts";
import { siteDates } from "./site-dates.ts";
import type { Data } from "./values.ts";

const PAGE = /\.(?:md|mdx|markdown)$/i;
const NOT_CONTENT = /(?:^|\/)(?:\.[^/]*|node_modules|bower_components|jspm_packages|site-packages|_vendor)\/|^vendor\//;
/** Characters of front matter whose facts are kept: enough for 100,000 usual pages. Later ones are read again. */
const KEPT_FRONT_MATTER = 64_000_000;

const exclusions = new WeakMap<Config, (path: string) => boolean>();

export function openSite(files: FileSource, options: { config: Config; history: History | null; log: Log }): Site {
  const { config, history, log } = options;
  const pages = files.paths.filter((path) => isPagePath(path, config));
  const { dating, dateOrder } = siteDates({ config, history, log, allData });
  const readFacts = factsReader({ config, dating });
  const kept = new Map<string, PageFacts>();
  let keptSize = 0;
  let paths: ReadonlySet<string> | undefined;

  function has(path: string): boolean {
    paths ??= new Set(files.paths);
    return paths.has(path);
  }

  function page(path: string): Page {
    return decodePage(path, files.read(path));
  }

  function facts(path: string): PageFacts {
    const known = kept.get(path);
    if (known) return known;
    const read = readFacts(path, files.read(path));
    keptSize += read.size;
    if (keptSize <= KEPT_FRONT_MATTER) kept.set(path, read.facts);
    return read.facts;
  }

  function* allData(): Iterable<Data> {
    for (const { data } of readableFacts({ pages, facts })) yield data;
  }

  const linked = files.links.filter((path) => isPagePath(path, config));
  if (linked.length > 0) log.warn(`Symbolic links are never followed, so these were not read: ${someOf(linked)}.`);
  return { files, config, history, pages, has, page, facts, dateOrder };
}

/** For questions about a whole site. A page that cannot be read is reported by whoever asks for that page. */
export function* readableFacts(site: Pick<Site, "pages" | "facts">): Iterable<PageFacts> {
  for (const path of site.pages) {
    const facts = ifReadable(() => site.facts(path));
    if (facts) yield facts;
  }
}

export function isPagePath(path: string, config: Config): boolean {
  return PAGE.test(path) && !NOT_CONTENT.test(path) && !isExcluded(path, config);
}

function isExcluded(path: string, config: Config): boolean {
  if (config.exclude.length === 0) return false;
  let matches = exclusions.get(config);
  if (!matches) {
    const globs = config.exclude.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter(Boolean);
    // To name a folder is to name all that is in it.
    matches = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
    exclusions.set(config, matches);
  }
  return matches(path);
}
