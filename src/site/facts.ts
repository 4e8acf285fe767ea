import type { Config } from "../config/config.ts";
import { isRecord } from "../core/json.ts";
import { type Day, detached, oneLine } from "../core/text.ts";
import { findFields, valueAt } from "./keys.ts";
import type { FrontMatter, Page, PageFacts } from "./page.ts";
import { decodeHead, decodePage } from "./parse-page.ts";
import { firstHeading } from "./sections.ts";
import { type Data, textOf } from "./values.ts";

export type DateRole = "created" | "lastUpdated";
export type Dating = (path: string, data: Data, role: DateRole) => Day | null;

interface FactsOptions {
  readonly config: Config;
  readonly dating: Dating;
}

/** Where a list of objects, as a CMS writes it, keeps each item's name, and where an index keeps each item's page. */
const NAME_KEYS = ["category", "tag", "name", "title", "label", "slug", "path"];
const ENTRY_KEYS = ["path", "uri", "slug", "page", "rule", "url", "href", "link"];

/** `size` is about how many characters the facts keep in memory. */
export function readFacts(path: string, bytes: Buffer, context: FactsOptions): { facts: PageFacts; size: number } {
  // Most pages have a title in their front matter, and their body need not be decoded.
  const head = decodeHead(path, bytes);
  const page = titleIn(head) ? head : decodePage(path, bytes);
  const title = titleIn(page) ?? detached(firstHeading(page) ?? "");
  return { facts: new Facts(path, title || null, page.frontMatter, context), size: page.bodyStart };
}

/** Holds nothing of its page but the front matter. Dates may cost a pass over the site or git, so they wait to be read. */
class Facts implements PageFacts {
  readonly path: string;
  readonly title: string | null;
  readonly data: Data;
  readonly isDataValid: boolean;
  readonly #context: FactsOptions;
  #created: Day | null | undefined;
  #lastUpdated: Day | null | undefined;

  constructor(path: string, title: string | null, frontMatter: FrontMatter | null, context: FactsOptions) {
    this.path = path;
    this.title = title && /[^\S ]| {2}/.test(title) ? oneLine(title) : title;
    this.data = frontMatter?.data ?? {};
    this.isDataValid = frontMatter?.valid ?? true;
    this.#context = context;
  }

  get summary(): string | null {
    return textOf(findFields(this.data, "summary", this.#context.config).find(({ value }) => textOf(value))?.value);
  }

  get categories(): string[] {
    return namesIn(this.data, "categories", this.#context.config);
  }

  get tags(): string[] {
    return namesIn(this.data, "tags", this.#context.config);
  }

  get index(): string[] | null {
    const index = valueAt(this.data, "index");
    if (Array.isArray(index)) return index.flatMap((entry) => entryOf(entry) ?? []);
    return valueAt(this.data, "type") === "category" ? [] : null;
  }

  get exempt(): boolean {
    const value = valueAt(this.data, "contenthawk");
    return value === false || (typeof value === "string" && /^(false|no|off)$/i.test(value));
  }

  get created(): Day | null {
    if (this.#created === undefined) this.#created = this.#context.dating(this.path, this.data, "created");
    return this.#created;
  }

  get lastUpdated(): Day | null {
    if (this.#lastUpdated === undefined) {
      this.#lastUpdated = this.#context.dating(this.path, this.data, "lastUpdated");
    }
    return this.#lastUpdated;
  }
}

function titleIn({ frontMatter }: Page): string | null {
  return frontMatter && textOf(valueAt(frontMatter.data, "title"));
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
