import { numberIn } from "../grammar/numbers.ts";
import { readDay } from "../site/dates.ts";
import { folderOf } from "../site/links/address.ts";
import type { PageFacts } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { fieldValue, textsIn } from "./fields.ts";
import { matcherFor } from "./matcher.ts";
import type { SortKey } from "./plan.ts";
import { priorityOf, qualityOf } from "./quality.ts";
import { relevanceTo } from "./relevance.ts";

type Value = string | number | null;

function fieldSortValue(value: unknown, site: Site): Value {
  const [text] = textsIn(value);
  return text === undefined ? null : (numberIn(text) ?? readDay(text, site.dateOrder()) ?? text.toLowerCase());
}

function measurer(key: SortKey, site: Site, intent: string): (page: PageFacts) => Value {
  switch (key.by) {
    case "match": {
      const matches = matcherFor(key.condition, site);
      return ({ path }) => Number(matches(path) === key.last);
    }
    case "age":
      return ({ created, lastUpdated }) =>
        created && lastUpdated && lastUpdated < created ? lastUpdated : (created ?? lastUpdated);
    case "created":
      return ({ created }) => created;
    case "lastUpdated":
      return ({ lastUpdated }) => lastUpdated;
    case "path":
      return ({ path }) => path.toLowerCase();
    case "folder":
      return ({ path }) => folderOf(path).toLowerCase();
    case "title":
      return ({ title }) => title?.normalize("NFD").toLowerCase() ?? null;
    case "length":
      return ({ path }) => site.page(path).text.length;
    case "quality":
      return ({ data }) => qualityOf(data, site.config).score;
    case "priority":
      return ({ data }) => priorityOf(data, site.config);
    case "relevance":
      return relevanceTo(intent, site.config);
    case "field":
      return ({ data }) => fieldSortValue(fieldValue(data, key.key), site);
  }
}

/** A page without a value goes last in either direction, and numbers go before words. */
function compareValues(a: Value, b: Value, descending: boolean): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b !== descending ? -1 : 1;
}

/** Pages that tie stay as they came, which is by path. `unused` are the keys for which no page has a value. */
export function sortPages(
  pages: readonly PageFacts[],
  order: readonly SortKey[],
  options: { site: Site; intent: string },
): { pages: PageFacts[]; unused: SortKey[] } {
  const columns = order.map((key) => ({
    key,
    descending: key.by !== "match" && key.descending,
    values: pages.map(measurer(key, options.site, options.intent)),
  }));
  const rows = pages.map((page, row) => ({ page, row }));
  rows.sort((a, b) => {
    for (const { values, descending } of columns) {
      const difference = compareValues(values[a.row] ?? null, values[b.row] ?? null, descending);
      if (difference !== 0) return difference;
    }
    return 0;
  });
  const unused = columns.filter(({ key, values }) =>
    values.every((value) => value === (key.by === "match" ? Number(!key.last) : null)),
  );
  return { pages: rows.map(({ page }) => page), unused: unused.map(({ key }) => key) };
}
