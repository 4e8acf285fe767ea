import { type Config, DEFAULT_CONFIG } from "../../src/config/config.ts";
import { UnreadablePage } from "../../src/core/errors.ts";
import { type Log, silentLog } from "../../src/core/log.ts";
import type { History } from "../../src/git/history.ts";
import { openSite } from "../../src/site/open-site.ts";
import type { Site } from "../../src/site/site.ts";

interface Options {
  config?: Partial<Config>;
  history?: History | null;
  log?: Log;
  links?: string[];
}

/** A site in memory. */
export function siteOf(files: Record<string, string | Buffer>, options: Options = {}): Site {
  const { history = null, log = silentLog, links = [] } = options;
  const read = (path: string) => {
    if (!Object.hasOwn(files, path)) throw new UnreadablePage(path, "there is no such file");
    return Buffer.from(files[path]);
  };
  const config = { ...DEFAULT_CONFIG, ...options.config };
  return openSite({ paths: Object.keys(files).sort(), links, read }, { config, history, log });
}
