import type { Day } from "../../core/text.ts";

/** Fewer than this share of pages audited is thin. */
export const THIN_PERCENT = 20;

export type Status = "gap" | "thin" | "partial" | "full";

export const STATUS_MARKS: Readonly<Record<Status, string>> = {
  gap: "✗ gap",
  thin: "⚠ thin",
  partial: "◐ partial",
  full: "✓ full",
};

export interface Period {
  readonly today: Day;
  readonly staleAfterDays: number;
}

export function statusOf(audited: number, pages: number): Status {
  if (audited === 0) return "gap";
  if (audited === pages) return "full";
  return audited * 100 < pages * THIN_PERCENT ? "thin" : "partial";
}

/** Rounded down, so that 19.9% is never shown as 20% beside "thin", nor 99.9% as all. */
export function percentOf(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((part * 100) / whole);
}

export function daysBetween(earlier: Day, later: Day): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}

/** An unknown day is no evidence of age. */
export function isStale(day: Day | null, period: Period): boolean {
  return day !== null && daysBetween(day, period.today) > period.staleAfterDays;
}

export function latestDay(days: readonly (Day | null)[]): Day | null {
  return days.reduce((latest, day) => (day !== null && day > (latest ?? "") ? day : latest), null);
}
