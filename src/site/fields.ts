import { isRecord } from "../core/json.ts";
import type { Value } from "./field-values.ts";
import type { Page } from "./page.ts";
import type { Data } from "./values.ts";

export interface Field {
  /** A dot is part of the key, unless the page has a table of that name to step into. */
  readonly key: string;
  readonly value: Value;
}

export const dataOf = (page: Page): Data => page.frontMatter?.data ?? {};

function spelling(table: Data, key: string): string | undefined {
  return Object.hasOwn(table, key) ? key : Object.keys(table).find((own) => own.toLowerCase() === key.toLowerCase());
}

export function lookUp(table: Data, key: string): { path: string[]; value: unknown } {
  const own = spelling(table, key);
  if (own !== undefined) return { path: [own], value: table[own] };
  const [first = "", ...rest] = key.split(".");
  const parent = spelling(table, first);
  if (parent === undefined || !isRecord(table[parent])) return { path: [key], value: undefined };
  const { path, value } = lookUp(table[parent], rest.join("."));
  return { path: [parent, ...path], value };
}

/** A field in any letter case, with the page's own spelling of its key. */
export function fieldOf(page: Page, key: string): { readonly key: string; readonly value: unknown } | null {
  const { path, value } = lookUp(dataOf(page), key);
  return value === undefined ? null : { key: path.join("."), value };
}

export function isBlank(value: unknown): boolean {
  return Array.isArray(value) ? value.length === 0 : String(value ?? "").trim() === "";
}
