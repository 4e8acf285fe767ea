import type { Config } from "../config/config.ts";
import { isRecord } from "../core/json.ts";
import { type Day, oneLine } from "../core/text.ts";
import { skimmer } from "./front-matter/skim.ts";
import { findFields, keysFor, valueAt } from "./keys.ts";
import type { Page, PageFacts } from "./page.ts";
import { decodeHead, decodePage } from "./parse-page.ts";
import { firstHeading } from "./sections.ts";
import { type Data, detached, textOf } from "./values.ts";

export type DateRole = "created" | "lastUpdated";
export type Dating = (path: string, data: Data, role: DateRole) => Day | null;

interface FactsOptions {
  readonly config: Config;
  readonly dating: Dating;
}

/** Where a list of objects, as a CMS writes it, keeps each item's name, and where an index keeps each item's page. */
const NAME_KEYS = ["category", "tag", "name", "title", "label", "slug", "path"];
const ENTRY_KEYS = ["path", "uri", "slug", "page", "rule", "url", "href", "link"];

/** Reads the facts of a site's pages. `size` is about how many characters they keep in memory. */
export function factsReader(
  context: FactsOptions,
): (path: string, bytes: Buffer) => { facts: PageFacts; size: number } {
  const roles = ["created", "lastUpdated", "categories"] as const;
  const skim = skimmer([
    "title",
    "contenthawk",
    "index",
    "type",
    ...roles.flatMap((role) => keysFor(role, context.config)),
  ]);

  return (path, bytes) => {
    const head = decodeHead(path, bytes);
    const outline = skim(head.text) ?? head.frontMatter?.data;
    const title = outline && titleIn(outline);
    if (title) return { facts: new Facts(head, title, outline, context), size: head.bodyStart };

    const page = decodePage(path, bytes);
    const { frontMatter, bodyStart } = page;
    const data = frontMatter?.data ?? {};
    const heading = titleIn(data) ?? firstHeading(page);
    return { facts: new Facts({ path, frontMatter }, heading && detached(heading), data, context), size: bodyStart };
  };
}

/** Holds nothing of its page but the front matter. Dates may cost a pass over the site or git, so they wait to be read. */
class Facts implements PageFacts {
  readonly path: string;
  readonly title: string | null;
  readonly #page: Pick<Page, "frontMatter">;
  /** The keys that every catalogue needs, and perhaps no others. */
  readonly #outline: Data;
  readonly #context: FactsOptions;
  #created: Day | null | undefined;
  #lastUpdated: Day | null | undefined;

  constructor(page: Pick<Page, "path" | "frontMatter">, title: string | null, outline: Data, context: FactsOptions) {
    this.path = page.path;
    this.title = title && /[^\S ]| {2}/.test(title) ? oneLine(title) : title;
    this.#page = page;
    this.#outline = outline;
    this.#context = context;
  }

  get data(): Data {
    return this.#page.frontMatter?.data ?? this.#outline;
  }

  get summary(): string | null {
    return textOf(findFields(this.data, "summary", this.#context.config).find(({ value }) => textOf(value))?.value);
  }

  get categories(): string[] {
    return namesIn(this.#outline, "categories", this.#context.config);
  }

  get tags(): string[] {
    return namesIn(this.data, "tags", this.#context.config);
  }

  get index(): string[] | null {
    const index = valueAt(this.#outline, "index");
    if (Array.isArray(index)) return index.flatMap((entry) => entryOf(entry) ?? []);
    return valueAt(this.#outline, "type") === "category" ? [] : null;
  }

  get exempt(): boolean {
    const value = valueAt(this.#outline, "contenthawk");
    return value === false || (typeof value === "string" && /^(false|no|off)$/i.test(value));
  }

  get created(): Day | null {
    if (this.#created === undefined) this.#created = this.#context.dating(this.path, this.#outline, "created");
    return this.#created;
  }

  get lastUpdated(): Day | null {
    if (this.#lastUpdated === undefined) {
      this.#lastUpdated = this.#context.dating(this.path, this.#outline, "lastUpdated");
    }
    return this.#lastUpdated;
  }
}

function titleIn(data: Data): string | null {
  return textOf(valueAt(data, "title"));
}

function namesIn(data: Data, role: "categories" | "tags", config: Config): string[] {
  for (const { value } of findFields(data, role, config)) {
    const items: unknown[] = Array.isArray(value)
      ? value.flat()
      : typeof value === "string"
        ? value.split(",")
        : [value];
    const names = items.flatMap((item) => nameOf(item, NAME_KEYS) ?? []);
    if (names.length > 0) return [...new Set(names)];
  }
  return [];
}

function nameOf(item: unknown, keys: readonly string[]): string | null {
  return textOf(isRecord(item) ? keys.map((key) => valueAt(item, key)).find(textOf) : item);
}

function entryOf(item: unknown): string | null {
  return nameOf(item, ENTRY_KEYS) ?? (isRecord(item) ? textOf(Object.values(item).find(textOf)) : null);
}
