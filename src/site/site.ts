import type { Config } from "../config/config.ts";
import type { FileSource } from "../core/files.ts";
import type { Log } from "../core/log.ts";
import type { History } from "../git/history.ts";
import type { Page, PageFacts } from "./page.ts";

/** The pages of a folder or of a commit, read when asked for. */
export interface Site {
  readonly files: FileSource;
  readonly config: Config;
  readonly history: History | null;
  /** For warnings about the site itself, whichever check or command reads it. */
  readonly log: Log;
  /** Markdown files outside dot-folders, dependencies and the configuration's `exclude`, sorted. */
  readonly pages: readonly string[];
  /** Whether any file, page or not, has this path. */
  has(path: string): boolean;
  /** Throws `UnreadablePage`. */
  page(path: string): Page;
  /** Throws `UnreadablePage`. */
  facts(path: string): PageFacts;
  /** How to read 01/02/2024: as configured, else as the site's other dates show. Warns once if they do not. */
  dateOrder(): NonNullable<Config["dateOrder"]>;
}
