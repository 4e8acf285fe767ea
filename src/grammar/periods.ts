import type { Config } from "../config/config.ts";
import { type Day, dayOf } from "../core/text.ts";
import { readDay } from "../site/dates.ts";
import { Cursor, type Meanings } from "./cursor.ts";
import { readCount } from "./numbers.ts";

/** Both days are included. */
export interface Period {
  readonly from: Day;
  readonly to: Day;
}

export const UNIT_NAMES = ["day", "week", "month", "quarter", "year", "decade"] as const;
type Unit = (typeof UNIT_NAMES)[number];

const UNITS: Meanings<Unit> = [
  ["day", "day|days"],
  ["week", "week|weeks"],
  ["month", "month|months"],
  ["quarter", "quarter|quarters"],
  ["year", "year|years|yr|yrs"],
  ["decade", "decade|decades"],
];
const MONTHS_IN = { month: 1, quarter: 3, year: 12, decade: 120 } as const;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const DAY_MS = 86_400_000;

/** Months count from 0, and both months and days may overflow. */
function dayAt(year: number, month: number, day: number): Day {
  return dayOf(new Date(Date.UTC(year, month, day)));
}

function partsOf(day: Day): [year: number, month: number, day: number] {
  const date = new Date(day);
  return [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
}

function months(year: number, first: number, length: number): Period {
  return { from: dayAt(year, first, 1), to: dayAt(year, first + length, 0) };
}

export function dayBefore(today: Day, amount: number, unit: Unit): Day {
  if (unit === "day" || unit === "week") {
    return dayOf(new Date(Date.parse(today) - amount * (unit === "week" ? 7 : 1) * DAY_MS));
  }
  const [year, month, day] = partsOf(today);
  const target = month - amount * MONTHS_IN[unit];
  const [, , lastDay] = partsOf(dayAt(year, target + 1, 0));
  return dayAt(year, target, Math.min(day, lastDay));
}

/** "2 years", "a month", "year", "1.5 years". */
export function readLength(cursor: Cursor): { amount: number; unit: Unit } | null {
  return cursor.attempt(() => {
    const andAHalf = readNumber(cursor, /^\d{1,3}\.5$/);
    const stated = andAHalf ?? readCount(cursor) ?? (cursor.take("a|an") ? 1 : null);
    const isPlural = cursor.word().endsWith("s");
    const unit = cursor.choose(UNITS);
    if (!unit || (stated === null && isPlural)) return null;
    const amount = stated ?? 1;
    if (andAHalf !== null) return unit === "year" ? { amount: amount * 12 + 6, unit: "month" } : null;
    return amount <= (unit === "day" ? 100_000 : unit === "decade" ? 100 : 1000) ? { amount, unit } : null;
  });
}

/** A whole text that is a length of time, as a setting gives it: "1 month", "180-days", "weekly". */
export function readInterval(text: string): ReturnType<typeof readLength> {
  const cursor = new Cursor(
    text
      .replace(/^daily$/i, "day")
      .replace(/ly$/i, "")
      .replace(/(?<=\d)-?(?=[a-z])/i, " "),
  );
  const length = readLength(cursor);
  return cursor.done ? length : null;
}

/** The day that lies a length of time before today. */
export function readDuration(cursor: Cursor, today: Day): Day | null {
  const length = readLength(cursor);
  return length && dayBefore(today, length.amount, length.unit);
}

function readRelative(cursor: Cursor, today: Day): Period | null {
  const daysAgo = cursor.choose([
    [0, "today|now"],
    [1, "yesterday"],
  ]);
  if (daysAgo !== null) return { from: dayBefore(today, daysAgo, "day"), to: dayBefore(today, daysAgo, "day") };
  const back = cursor.choose([
    [0, "this"],
    [1, "last"],
  ]);
  const unit = back === null ? null : cursor.choose(UNITS);
  if (back === null || !unit || unit === "day" || unit === "decade") return null;
  const [year, month, day] = partsOf(today);
  if (unit !== "week") return months(year, month - (month % MONTHS_IN[unit]) - back * MONTHS_IN[unit], MONTHS_IN[unit]);
  const monday = day - ((new Date(today).getUTCDay() + 6) % 7) - back * 7;
  return { from: dayAt(year, month, monday), to: dayAt(year, month, monday + 6) };
}

function readNumber(cursor: Cursor, pattern: RegExp): number | null {
  if (!pattern.test(cursor.word())) return null;
  cursor.at++;
  return Number.parseInt(cursor.word(-1), 10);
}

const YEAR = /^[12]\d{3}$/;
const DAY_OF_MONTH = /^\d{1,2}(st|nd|rd|th)?$/;

/** "March", "March 2024", "5 March 2024", "March 5, 2024". With no year, it is the latest that has begun. */
function readWithMonthName(cursor: Cursor, today: Day): Period | null {
  const dayFirst = readNumber(cursor, DAY_OF_MONTH);
  if (dayFirst !== null) cursor.take("of");
  const month = cursor.word().length < 3 ? -1 : MONTHS.findIndex((name) => name.startsWith(cursor.word()));
  if (month < 0) return null;
  cursor.at++;
  const day = dayFirst ?? readNumber(cursor, DAY_OF_MONTH);
  if (YEAR.test(cursor.word(1))) cursor.take(",|of|.");
  const [thisYear] = partsOf(today);
  const year = readNumber(cursor, YEAR) ?? thisYear - (dayAt(thisYear, month, day ?? 1) > today ? 1 : 0);
  if (day === null) return months(year, month, 1);
  const date = dayAt(year, month, day);
  return partsOf(date)[1] === month ? { from: date, to: date } : null;
}

function readInDigits(cursor: Cursor, order: Config["dateOrder"]): Period | null {
  const text = cursor.name(1);
  cursor.at++;
  if (YEAR.test(text)) return months(Number(text), 0, 12);
  const quarter = /^q([1-4])$/i.exec(text)?.[1];
  const year = quarter ? readNumber(cursor, YEAR) : null;
  if (year !== null) return months(year, (Number(quarter) - 1) * 3, 3);
  const month = /^([12]\d{3})[-/](0?[1-9]|1[0-2])$/.exec(text);
  if (month) return months(Number(month[1]), Number(month[2]) - 1, 1);
  const day = /^\d/.test(text) && (order !== null || !couldBeSwapped(text)) ? readDay(text, order) : null;
  return day ? { from: day, to: day } : null;
}

/** 01/02/2024 is in January for some, and in February for others. */
export function couldBeSwapped(text: string): boolean {
  const [dayFirst, monthFirst] = [readDay(text, "day-first"), readDay(text, "month-first")];
  return dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
}

/** A day, a month or a year. Relative ones are fixed here, so that a plan means the same tomorrow. */
export function readPeriod(cursor: Cursor, today: Day, order: Config["dateOrder"]): Period | null {
  const ago = (): Period | null => {
    const day = readDuration(cursor, today);
    return day && cursor.take("ago") ? { from: day, to: day } : null;
  };
  return cursor.attempt(() => {
    const edge = cursor.choose<keyof Period>([
      ["from", "the? start|beginning of"],
      ["to", "the? end of"],
    ]);
    const period =
      cursor.attempt(ago) ??
      cursor.attempt(() => readRelative(cursor, today)) ??
      cursor.attempt(() => readWithMonthName(cursor, today)) ??
      readInDigits(cursor, order);
    return period && edge ? { from: period[edge], to: period[edge] } : period;
  });
}
