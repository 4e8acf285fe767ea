import { UnreadablePage } from "../../src/base/errors.ts";
import { type Log, silentLog } from "../../src/base/log.ts";
import { type Config, DEFAULT_CONFIG } from "../../src/config/config.ts";
import { openSite } from "../../src/content/open-site.ts";
import type { Site } from "../../src/content/site.ts";
import type { History } from "../../src/git/history.ts";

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
