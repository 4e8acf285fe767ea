import type { Config } from "../config/config.ts";
import { ifReadable, UnreadablePage } from "../core/errors.ts";
import type { FileSource } from "../core/files.ts";
import { globListMatcher } from "../core/globs.ts";
import { memoize, memoizeLatest } from "../core/lazy.ts";
import type { Log } from "../core/log.ts";
import { someOf } from "../core/text.ts";
import type { History } from "../git/history.ts";
import { readFacts } from "./facts.ts";
import type { PageFacts } from "./page.ts";
import { decodePage } from "./parse-page.ts";
import type { Site } from "./site.ts";
import { siteDates } from "./site-dates.ts";
import type { Data } from "./values.ts";

const PAGE = /\.(?:md|mdx|markdown)$/i;
const NOT_CONTENT = /(?:^|\/)(?:\.[^/]*|node_modules|bower_components|jspm_packages|site-packages|_vendor)\/|^vendor\//;
/** In characters. The facts of usual pages are all kept. Those of larger ones are read again, past a total. */
const LARGE_FRONT_MATTER = { each: 2_000, kept: 64_000_000 };
/** What a byte of another encoding becomes in a file's name. A fix would be written to a file of that new name. */
const UNDECODABLE = "\ufffd";

const exclusionsOf = memoize(
  ({ exclude }: Config) => globListMatcher(exclude, { starsMatchFolders: true }),
  new WeakMap(),
);

export function openSite(files: FileSource, options: { config: Config; history: History | null; log: Log }): Site {
  const { config, history, log } = options;
  const pages = files.paths.filter((path) => isPagePath(path, config));
  const { dating, dateOrder } = siteDates({ config, history, log, allData });
  const context = { config, dating };
  const kept = new Map<string, PageFacts>();
  let largeSize = 0;
  let paths: ReadonlySet<string> | undefined;

  function has(path: string): boolean {
    paths ??= new Set(files.paths);
    return paths.has(path);
  }

  function bytesOf(path: string): Buffer {
    if (path.includes(UNDECODABLE)) throw new UnreadablePage(path, "its name is not UTF-8. Rename it");
    return files.read(path);
  }

  function facts(path: string): PageFacts {
    const known = kept.get(path);
    if (known) return known;
    const read = readFacts(path, bytesOf(path), context);
    const isLarge = read.size > LARGE_FRONT_MATTER.each;
    if (isLarge) largeSize += read.size;
    if (!isLarge || largeSize <= LARGE_FRONT_MATTER.kept) kept.set(path, read.facts);
    return read.facts;
  }

  // A page is often asked for several times in a row. As the same object, it keeps what was worked out of it.
  const page = memoizeLatest((path: string) => decodePage(path, bytesOf(path), () => facts(path)));

  function* allData(): Iterable<Data> {
    for (const { data } of readableFacts({ pages, facts })) yield data;
  }

  const linked = files.links.filter((path) => isPagePath(path, config));
  if (linked.length > 0) log.warn(`Symbolic links are never followed, so these were not read: ${someOf(linked)}.`);
  const misnamed = files.links.filter((path) => path.includes(UNDECODABLE));
  if (misnamed.length > 0)
    log.warn(`These were not read, as their names are not UTF-8: ${someOf(misnamed)}. Rename them.`);
  return { files, config, history, log, pages, has, page, facts, dateOrder };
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
  return config.exclude.length > 0 && exclusionsOf(config)(path);
}
