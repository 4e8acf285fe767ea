import { isRecord } from "../core/json.ts";
import { looseName } from "../core/nearest.ts";
import { numberIn } from "../grammar/numbers.ts";
import { type Data, textOf } from "../site/values.ts";
import type { Comparison } from "./plan.ts";

const SWITCHES: Readonly<Record<string, string>> = { yes: "true", on: "true", no: "false", off: "false" };

function ownValue(data: Data, key: string): unknown {
  if (Object.hasOwn(data, key)) return data[key];
  const wanted = looseName(key);
  return Object.entries(data).find(([name]) => looseName(name) === wanted)?.[1];
}

/** A key's value, however the page spells the key. A dot may be part of the key, or lead into a nested one. */
export function fieldValue(data: Data, key: string): unknown {
  const value = ownValue(data, key);
  if (value !== undefined || !key.includes(".")) return value;
  return key.split(".").reduce<unknown>((table, part) => (isRecord(table) ? ownValue(table, part) : undefined), data);
}

/** The plain values in a field, which may be a list, of objects too, as `authors` often is. */
export function textsIn(value: unknown): string[] {
  const items = [value].flat(2).flatMap((item) => (isRecord(item) ? Object.values(item) : [item]));
  return items.flatMap((item) => (typeof item === "boolean" ? String(item) : (textOf(item) ?? [])));
}

/** For comparing: case makes no difference, and YAML's other words for true and false are the same. */
export function sameForm(text: string): string {
  const lower = text.normalize("NFC").toLowerCase();
  return Object.hasOwn(SWITCHES, lower) ? (SWITCHES[lower] ?? lower) : lower;
}

export function compare<Value extends string | number>(actual: Value, is: Comparison, wanted: Value): boolean {
  if (actual === wanted) return is.includes("=");
  return is.startsWith(actual < wanted ? "<" : ">");
}

export function fieldMeets(value: unknown, is: Comparison | "contains", wanted: string): boolean {
  const number = numberIn(wanted);
  return textsIn(value).some((text) => {
    if (is === "contains") return sameForm(text).includes(sameForm(wanted));
    const actual = numberIn(text);
    if (number !== null) return actual !== null && compare(actual, is, number);
    return is === "=" && sameForm(text) === sameForm(wanted);
  });
}
