import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../core/json.ts";
import type { Day } from "../core/text.ts";
import { type DateOrder, orderShownBy, readDay } from "./dates.ts";
import { applyEdits, lineAt } from "./edits.ts";
import { addEntry, type FieldPlace, placeOf } from "./field-places.ts";
import { writeEntry, writeValue } from "./field-values.ts";
import { dataOf, type Field, isBlank, lookUp } from "./fields.ts";
import { findField } from "./keys.ts";
import type { Edit, Page } from "./page.ts";
import { parsePage } from "./parse-page.ts";
import { restateDay } from "./restate-day.ts";
import type { Site } from "./site.ts";
import type { Data } from "./values.ts";

function placeIn(page: Page, key: string): FieldPlace | null {
  return page.frontMatter && placeOf(page.text, page.frontMatter, lookUp(dataOf(page), key).path);
}

/** A field's first line as a finding shows it. One that the page lacks has no quote. */
export function quoteField(page: Page, key: string): { line: number; quote: string } {
  const place = placeIn(page, key);
  if (place === null) return { line: 1, quote: "" };
  const [quote = ""] = page.text.slice(place.start, place.value.end).split(/[\r\n]/, 1);
  return { line: lineAt(page.text, place.start), quote };
}

function fieldEdit(page: Page, { key, value }: Field): Edit {
  const { text, frontMatter } = page;
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  if (frontMatter === null) {
    const start = text.startsWith("\ufeff") ? 1 : 0;
    const gap = /^\ufeff?(\r?\n|$)/.test(text) ? [] : [""];
    return { start, end: start, text: ["---", writeEntry(key, value, "yaml"), "---", ...gap, ""].join(newline) };
  }
  const place = placeIn(page, key);
  if (place === null) {
    const { path } = lookUp(dataOf(page), key);
    const entry = writeEntry(path.at(-1) ?? key, value, frontMatter.syntax);
    return addEntry(text, frontMatter, { parent: path.slice(0, -1), entry, newline });
  }
  const { start, end } = place.value;
  const space = frontMatter.syntax === "yaml" && text[start - 1] === ":" ? " " : "";
  return { start, end, text: space + writeValue(value, frontMatter.syntax, text.slice(start, end)) };
}

function without(table: Data, [first, ...rest]: readonly string[]): Data {
  const kept = Object.entries(table).filter(([key]) => key !== first || rest.length > 0);
  return Object.fromEntries(
    kept.map(([key, value]) => [key, key === first && isRecord(value) ? without(value, rest) : value]),
  );
}

/** Whether the field now has its value, and every other field is as it was. */
function changesOnly(before: Page, after: Page, { key, value }: Field): boolean {
  const found = lookUp(dataOf(after), key);
  return (
    (after.frontMatter?.valid === true || before.frontMatter?.valid === false) &&
    isDeepStrictEqual(found.value, value) &&
    isDeepStrictEqual(without(dataOf(before), found.path), without(dataOf(after), found.path))
  );
}

function difference(before: string, after: string): Edit {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let kept = 0;
  while (kept < shortest - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** Sets fields by splicing, in the page's own syntax. There is no edit if the result would not read back as meant. */
export function setFields(page: Page, fields: readonly Field[]): Edit[] {
  // A second block would bury one that we cannot read, such as `---js` or one that is never closed.
  if (page.frontMatter === null && /^\s*(---|\+\+\+)/.test(page.text)) return [];
  // Text between two rules has no keys to join.
  if (page.frontMatter?.valid === false && Object.keys(dataOf(page)).length === 0) return [];
  let edited = page;
  for (const field of fields) {
    const next = parsePage(page.path, applyEdits(edited.text, [fieldEdit(edited, field)]));
    if (!changesOnly(edited, next, field)) return [];
    edited = next;
  }
  return [difference(page.text, edited.text)];
}

/** The order of day and month in a field: as its date proves, else as the site has it. */
function orderOf(key: string, value: unknown, site: Site): DateOrder {
  const shown = orderShownBy(value) ?? site.config.dateOrder;
  if (shown !== null) return shown;
  if (key === "ms.date") return "month-first";
  return /^\d\d?[-/]\d/.test(String(value)) ? site.dateOrder() : "day-first";
}

/** Sets the page's last-updated field, if it has one, in the form that it is written in. */
export function touchLastUpdated(page: Page, site: Site, today: Day): Edit[] {
  const field = findField(dataOf(page), "lastUpdated", site.config);
  const place = field && placeIn(page, field.key);
  if (!field || !place) return [];
  if (isBlank(field.value)) return setFields(page, [{ key: field.key, value: today }]);
  const order = orderOf(field.key, field.value, site);
  const day = readDay(field.value, order);
  if (day === null || day === today) return [];
  const text = restateDay(page.text.slice(place.value.start, place.value.end), today, order);
  return text === null ? [] : [{ ...place.value, text }];
}
