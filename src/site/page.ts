import type { Day } from "../core/text.ts";

/** A span of a page's text, in UTF-16 offsets, with `end` exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Range {
  readonly text: string;
}

/** The range is what lies between the fences. */
export interface FrontMatter extends Range {
  readonly syntax: "yaml" | "toml" | "json";
  /** Dates stay the strings that their author wrote. If `valid` is false, these are the keys that could be read. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly valid: boolean;
}

export interface Page {
  readonly path: string;
  /** Exactly as saved, BOM and line endings included, so that encoding it as UTF-8 gives the same bytes. */
  readonly text: string;
  /** Parsed when first read. */
  readonly frontMatter: FrontMatter | null;
  /** The offset after the front matter's closing fence. */
  readonly bodyStart: number;
}

/** What a catalogue knows about a page. */
export interface PageFacts {
  readonly path: string;
  /** From the front matter, else the first heading. */
  readonly title: string | null;
  readonly summary: string | null;
  /** As the page itself names them: names, slugs or paths of index pages. */
  readonly categories: readonly string[];
  readonly tags: readonly string[];
  /** The paths or slugs that an index page lists, as it writes them. Null for any other page. */
  readonly index: readonly string[] | null;
  /** From the front matter, else from git. */
  readonly created: Day | null;
  readonly lastUpdated: Day | null;
  /** The page says `contenthawk: false`. */
  readonly exempt: boolean;
  readonly data: Readonly<Record<string, unknown>>;
  /** False if the front matter has a slip, so that `data` is only what could be read. */
  readonly isDataValid: boolean;
}
