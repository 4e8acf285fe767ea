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

/** Holds nothing of the page but its front matter. Dates may cost a pass over the site or git, so they wait to be read. */
export function factsOf(page: Page, config: Config, dating: Dating): PageFacts {
  const { path } = page;
  const data = page.frontMatter?.data ?? {};
  const title = textOf(valueAt(data, "title")) ?? firstHeading(page);
  const summary = findFields(data, "summary", config).find(({ value }) => textOf(value));
  let created: Day | null | undefined;
  let lastUpdated: Day | null | undefined;
  return {
    path,
    title: title && detached(oneLine(title)),
    summary: textOf(summary?.value),
    categories: namesIn(data, "categories", config),
    tags: namesIn(data, "tags", config),
    exempt: isExempt(data),
    data,
    get created(): Day | null {
      if (created === undefined) created = dating(path, data, "created");
      return created;
    },
    get lastUpdated(): Day | null {
      if (lastUpdated === undefined) lastUpdated = dating(path, data, "lastUpdated");
      return lastUpdated;
    },
  };
}

function isExempt(data: Data): boolean {
  const value = valueAt(data, "contenthawk");
  return value === false || (typeof value === "string" && /^(false|no|off)$/i.test(value));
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
