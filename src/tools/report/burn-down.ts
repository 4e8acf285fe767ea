import { latestDay } from "../../campaign/coverage/tally.ts";
import { byText, groupBy } from "../../core/collections.ts";
import type { Day } from "../../core/text.ts";
import { isUnresolved, type ReportCampaign, type ReportRow } from "./data.ts";

/** The work left at the end of a day on which something happened. */
export interface Remaining {
  readonly day: Day;
  /** Pages that new campaigns listed that day. */
  readonly added: number;
  readonly toJudge: number;
  readonly open: number;
}

type Change = Partial<Remaining> & { readonly day: Day };

/** A row is listed, then judged, then perhaps closed. A step without a day is put on the day of the step before. */
export function burnDown(campaigns: readonly ReportCampaign[], today: Day): Remaining[] {
  const changes = campaigns.flatMap(({ created, rows }) => {
    const start = created ?? rows.reduce((first, { checked }) => (checked && checked < first ? checked : first), today);
    return rows.flatMap((row) => changesOf(row, start, today));
  });
  let [toJudge, open] = [0, 0];
  return [...groupBy(changes, ({ day }) => [day])]
    .sort(([a], [b]) => byText(a, b))
    .map(([day, own]) => {
      const sum = (field: Exclude<keyof Remaining, "day">): number =>
        own.reduce((total, change) => total + (change[field] ?? 0), 0);
      toJudge += sum("toJudge");
      open += sum("open");
      return { day, added: sum("added"), toJudge, open };
    });
}

function changesOf({ outcome, checked, closed }: ReportRow, start: Day, today: Day): Change[] {
  const dayAfter = (previous: Day, day: Day | null): Day => {
    const later = latestDay([previous, day]) ?? previous;
    return later < today ? later : today;
  };
  const listed = { day: dayAfter(start, null), added: 1, toJudge: 1 };
  if (outcome === "pending") return [listed];
  if (outcome === "skipped") return [listed, { day: dayAfter(start, checked), toJudge: -1 }];
  const filed = { day: dayAfter(start, checked), toJudge: -1, open: 1 };
  return isUnresolved(outcome) ? [listed, filed] : [listed, filed, { day: dayAfter(filed.day, closed), open: -1 }];
}
