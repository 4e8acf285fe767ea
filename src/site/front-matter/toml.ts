import { parse } from "smol-toml";
import { isRecord } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Data } from "../values.ts";
import { refuseNesting } from "./limits.ts";

/** Null unless the source is valid. Throws `PastLimit`. */
export function readToml(source: string): Data | null {
  try {
    const data = withDatesAsText(parse(source, { integersAsBigInt: "asNeeded" }), 0);
    return isRecord(data) ? data : null;
  } catch (error) {
    const tooDeep = error instanceof RangeError || (error instanceof Error && /nested/.test(error.message));
    return tooDeep ? refuseNesting() : null;
  }
}

/** The library's dates print themselves in the zone that they were written in. */
function withDatesAsText(value: unknown, depth: number): unknown {
  if (value instanceof Date) return value.toISOString().replace(".000", "");
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > LIMITS.nesting) throw new RangeError();
  if (Array.isArray(value)) return value.map((item) => withDatesAsText(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withDatesAsText(item, depth + 1)]));
}
