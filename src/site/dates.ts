import type { Config } from "../config/config.ts";
import type { Day } from "../core/text.ts";

export type DateOrder = NonNullable<Config["dateOrder"]>;

const MONTHS = "january february march april may june july august september october november december".split(" ");
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)(?!\d)|月?$)|(\d\d)(\d\d)(?:$|T))/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d/.-])/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const IN_WORDS = [
  /^(?<month>[a-z]{3,9})\.?[ -]+(?<day>\d\d?)(?:st|nd|rd|th)?[, -]+(?:\d\d:[\d:]+ (?:[A-Z]+ )?)?(?<year>\d{4})/i,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ /-]+(?<month>[a-z]{3,9})[., /-]+(?<year>\d{4}|\d\d$)/i,
  /^(?<year>\d{4})[ /-](?<month>[a-z]{3,9})[ /-](?<day>\d\d?)(?!\d)/i,
  /^(?<month>[a-z]{3,9})[., ]+(?<year>\d{4})$/i,
];

/** The calendar day that was written, whatever time and zone follow. Null for 01/02/2024 when `order` is null. */
export function readDay(value: unknown, order: Config["dateOrder"]): Day | null {
  if (typeof value === "number") return readNumber(value);
  if (typeof value !== "string") return null;
  const text = value.trim().slice(0, 100);

  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [, first = "", separator, second = "", year = ""] = yearLast;
    // Nobody writes the month first with dots.
    const known = orderOf(+first, +second) ?? order ?? (separator === "." || +first === +second ? "day-first" : null);
    if (!known) return null;
    return known === "day-first" ? dayFrom(year, +second, +first) : dayFrom(year, +first, +second);
  }
  const [, year, month, day = "1", packedMonth, packedDay] = YEAR_FIRST.exec(text) ?? [];
  return year ? dayFrom(year, Number(packedMonth ?? month), Number(packedDay ?? day)) : readWords(text);
}

/** The order that a date proves, as 13/01/2024 does. */
export function orderShownBy(value: unknown): DateOrder | null {
  const match = typeof value === "string" ? YEAR_LAST.exec(value.trim()) : null;
  return match && orderOf(Number(match[1]), Number(match[3]));
}

function orderOf(first: number, second: number): DateOrder | null {
  if (first > 12 === second > 12) return null;
  return first > 12 ? "day-first" : "month-first";
}

/** 20240113, or Unix time in seconds or milliseconds. */
function readNumber(value: number): Day | null {
  if (value < 1e8) return Number.isInteger(value) ? readDay(String(value), null) : null;
  return value < 1e13 ? new Date(value < 1e10 ? value * 1000 : value).toISOString().slice(0, 10) : null;
}

function readWords(text: string): Day | null {
  const date = text.replace(/\s+/g, " ").replace(WEEKDAY, "");
  for (const pattern of IN_WORDS) {
    const { year, month, day = "1" } = pattern.exec(date)?.groups ?? {};
    if (year && month) return dayFrom(year, MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1, +day);
  }
  return null;
}

function dayFrom(written: string, month: number, day: number): Day | null {
  const year = written.length === 2 ? +written + (+written < 70 ? 2000 : 1900) : +written;
  // Generators write the year 1 for "no date".
  if (year < 1000 || month < 1 || month > 12 || day < 1) return null;
  if (day > 28 && day > new Date(Date.UTC(year, month, 0)).getUTCDate()) return null;
  return `${year}-${month < 10 ? "0" : ""}${month}-${day < 10 ? "0" : ""}${day}`;
}
