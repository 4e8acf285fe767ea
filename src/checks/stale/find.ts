import { count, type Day } from "../../core/text.ts";
import { dayBefore, readInterval } from "../../grammar/periods.ts";
import { readDay } from "../../site/dates.ts";
import { quoteField } from "../../site/front-matter-edit.ts";
import { findField } from "../../site/keys.ts";
import type { Page } from "../../site/page.ts";
import type { Site } from "../../site/site.ts";
import { CannotTell } from "../cannot-tell.ts";
import type { PageCheck, Problem } from "../define.ts";
import { docfxIntervals } from "./docfx.ts";

interface Age {
  readonly today: Day;
  /** A page with no interval of its own is stale if its last update lies before this day. */
  readonly limit: Day;
  /** The same in words, such as "in 2 years". */
  readonly period: string;
}

/** A day, with the front-matter key that gives it, if one does. */
interface Dated {
  readonly day: Day;
  readonly key?: string;
}

export function staleFinder(site: Site, { today, limit, period }: Age): PageCheck {
  const intervalByPath = docfxIntervals(site.files);

  function fieldDay({ frontMatter }: Page, role: "reviewed" | "reviewDue"): Dated | null {
    const field = findField(frontMatter?.data ?? {}, role, site.config);
    const day = field && readDay(field.value, /^\d\d?[-/.]/.test(String(field.value)) ? site.dateOrder() : null);
    return field && day ? { day, key: field.key } : null;
  }

  function lastLook(page: Page): Dated & { readonly words: string } {
    const { lastUpdated, created, data } = site.facts(page.path);
    const [day, reviewed] = [lastUpdated ?? created, fieldDay(page, "reviewed")];
    const field = findField(data, lastUpdated === null ? "created" : "lastUpdated", site.config);
    const key = field && readDay(field.value, "day-first") ? field.key : undefined;
    // Any commit updates a page in git's eyes, so a stated review outranks that.
    if (reviewed && (day === null || key === undefined || reviewed.day >= day))
      return { ...reviewed, words: "was last reviewed on" };
    if (day === null) throw new CannotTell("No date in its front matter or in git");
    return { day, key, words: lastUpdated === null ? "is dated" : `was last ${key ? "updated" : "committed"} on` };
  }

  return (page) => {
    const due = fieldDay(page, "reviewDue");
    if (due) return due.day < today ? [problemAt(page, due, `Its review was due on ${due.day}.`)] : [];

    const last = lastLook(page);
    const stated =
      findField(page.frontMatter?.data ?? {}, "reviewInterval", site.config)?.value ?? intervalByPath(page.path);
    const interval =
      stated === undefined ? null : readInterval(typeof stated === "number" ? `${stated} days` : String(stated));
    if (last.day >= (interval ? dayBefore(today, interval.amount, interval.unit) : limit)) return [];
    const fault = interval
      ? `it asks for a review every ${count(interval.amount, interval.unit)}`
      : `no update is on record ${period}`;
    return [problemAt(page, last, `It ${last.words} ${last.day}, and ${fault}.`)];
  };
}

function problemAt(page: Page, { key }: Dated, problem: string): Problem {
  const suggestion = "Check that the page is still right, then update its date or retire it.";
  return { ...(key && quoteField(page, key)), problem, suggestion, severity: "suggestion" };
}
