import type { Day } from "../core/text.ts";
import type { DateOrder } from "./dates.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const TIME = /(?<![\d+:-])\d\d?:\d\d(?::\d\d(?:\.\d+)?)?( ?[ap]m\b)?/i;
const YEAR_FIRST = /\b\d{4}([-/.])(\d\d?)\1(\d\d?)/;
const YEAR_LAST = /\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b/;

const isUnpadded = (...numbers: string[]): boolean => numbers.some((number) => number.length === 1);
const padded = (number: number, unpadded: boolean): string => String(number).padStart(unpadded ? 1 : 2, "0");

function ordinal(day: number): string {
  return `${day}${(day > 10 && day < 14 ? null : [null, "st", "nd", "rd"][day % 10]) ?? "th"}`;
}

/** Swaps a month's or a weekday's name for another, abbreviated if it was. */
function rename(text: string, names: readonly string[], index: number): string {
  const name = names[index] ?? "";
  return text.replace(/[a-z]{3,9}/gi, (word) => {
    const old = names.find((known) => known.toLowerCase().startsWith(word.toLowerCase()));
    return old === undefined ? word : old.length === word.length ? name : name.slice(0, 3);
  });
}

function inWords(text: string, date: Date): string {
  const day = date.getUTCDate();
  return rename(rename(text, MONTHS, date.getUTCMonth()), WEEKDAYS, date.getUTCDay())
    .replace(/(?<![\d:])(\d\d?)(st|nd|rd|th)?(?![\d:])/, (_, old: string, suffix?: string) =>
      suffix ? ordinal(day) : padded(day, !old.startsWith("0")),
    )
    .replace(/\b\d{4}\b/, String(date.getUTCFullYear()));
}

/** Writes a day the way that `written` writes another. A time becomes midnight, as only the day is known. */
export function restateDay(written: string, day: Day, order: DateOrder): string | null {
  const date = new Date(`${day}T00:00:00Z`);
  const [year, month, dayOfMonth] = [day.slice(0, 4), date.getUTCMonth() + 1, date.getUTCDate()];
  const text = written.replace(TIME, (time, half?: string) => (half ? time : time.replace(/\d/g, "0")));
  if (YEAR_FIRST.test(text)) {
    return text.replace(YEAR_FIRST, (_, mark: string, a: string, b: string) =>
      [year, padded(month, isUnpadded(a, b)), padded(dayOfMonth, isUnpadded(a, b))].join(mark),
    );
  }
  if (YEAR_LAST.test(text)) {
    return text.replace(YEAR_LAST, (_, a: string, mark: string, b: string, oldYear: string) => {
      const parts = (order === "day-first" ? [dayOfMonth, month] : [month, dayOfMonth]).map((part) =>
        padded(part, isUnpadded(a, b)),
      );
      return [...parts, year.slice(-oldYear.length)].join(mark);
    });
  }
  if (/^\d{10}(\d{3})?$/.test(text)) return String(date.getTime()).slice(0, text.length);
  if (/^\D?\d{8}\D?$/.test(text)) return text.replace(/\d{8}/, day.replaceAll("-", ""));
  return MONTHS.some((name) => text.toLowerCase().includes(name.slice(0, 3).toLowerCase()))
    ? inWords(text, date)
    : null;
}
