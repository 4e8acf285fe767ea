import { type Day, oneLine } from "../base/text.ts";
import type { Config } from "../config/config.ts";
import { findFields, valueAt } from "./keys.ts";
import type { Page, PageFacts } from "./page.ts";
import { firstHeading } from "./sections.ts";
import { type Data, detached, isRecord, textOf } from "./values.ts";

export type DateRole = "created" | "lastUpdated";
export type Dating = (path: string, data: Data, role: DateRole) => Day | null;

/** Where a list of objects, as a CMS writes it, keeps each item's name. */
const NAME_KEYS = ["category", "tag", "name", "title", "label", "slug", "path"];

/** Holds nothing of its page but the front matter. Dates may cost a pass over the site or git, so they wait to be read. */
export class Facts implements PageFacts {
  readonly path: string;
  readonly title: string | null;
  readonly data: Data;
  readonly #config: Config;
  readonly #dating: Dating;
  #created: Day | null | undefined;
  #lastUpdated: Day | null | undefined;

  constructor(page: Page, config: Config, dating: Dating) {
    const title = titleIn(page) ?? firstHeading(page);
    this.path = page.path;
    this.title = title && detached(oneLine(title));
    this.data = page.frontMatter?.data ?? {};
    this.#config = config;
    this.#dating = dating;
  }

  get summary(): string | null {
    return textOf(findFields(this.data, "summary", this.#config).find(({ value }) => textOf(value))?.value);
  }

  get categories(): string[] {
    return namesIn(this.data, "categories", this.#config);
  }

  get tags(): string[] {
    return namesIn(this.data, "tags", this.#config);
  }

  get exempt(): boolean {
    const value = valueAt(this.data, "contenthawk");
    return value === false || (typeof value === "string" && /^(false|no|off)$/i.test(value));
  }

  get created(): Day | null {
    if (this.#created === undefined) this.#created = this.#dating(this.path, this.data, "created");
    return this.#created;
  }

  get lastUpdated(): Day | null {
    if (this.#lastUpdated === undefined) this.#lastUpdated = this.#dating(this.path, this.data, "lastUpdated");
    return this.#lastUpdated;
  }
}

export function titleIn({ frontMatter }: Page): string | null {
  return frontMatter && textOf(valueAt(frontMatter.data, "title"));
}

function namesIn(data: Data, role: "categories" | "tags", config: Config): string[] {
  for (const { value } of findFields(data, role, config)) {
    const items: unknown[] = Array.isArray(value)
      ? value.flat()
      : typeof value === "string"
        ? value.split(",")
        : [value];
    const names = items.map(nameOf).filter((name) => name !== null);
    if (names.length > 0) return [...new Set(names)];
  }
  return [];
}

function nameOf(item: unknown): string | null {
  return textOf(isRecord(item) ? NAME_KEYS.map((key) => valueAt(item, key)).find(textOf) : item);
}
