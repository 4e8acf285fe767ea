import * as z from "zod/mini";
import { count, type Day, dayOf } from "../core/text.ts";
import { Cursor } from "../grammar/cursor.ts";
import { dayBefore, readLength, readPeriod, UNIT_NAMES } from "../grammar/periods.ts";
import { readDay } from "../site/dates.ts";
import { findField } from "../site/keys.ts";
import type { Page } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { CannotTell } from "./cannot-tell.ts";
import { defineCheck, type Problem } from "./define.ts";
import { quoteField } from "./field-tools.ts";
import { ALL, FIND, PAGES, readIntent } from "./phrasing.ts";

const options = z.object({
  amount: z._default(z.int().check(z.minimum(0), z.maximum(100_000)), 2),
  unit: z._default(z.enum(UNIT_NAMES), "year"),
  /** A day, in place of an age. */
  since: z.optional(z.iso.date()),
});
type Options = z.output<typeof options>;

const AGE = "(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?<age>.{3,30}?)(?: or more)?";
const SUBJECT = `(?:${FIND} )?(?:${ALL}(?:(?:stale|old|outdated) )?${PAGES}|anything|everything)(?: that| which)?`;
const UPDATED = "(?:updated|modified|changed|edited|touched|revised)";
const NOT_UPDATED = `(?:(?:(?:have|has|were|was|are|is)(?: not|n'?t)|not)(?: been)? ${UPDATED}|unchanged|untouched|(?:with no|without) (?:updates?|changes|edits))`;
const LAST_UPDATED = `(?:(?:were|was) )?last ${UPDATED}`;
const PATTERNS = [
  `${SUBJECT} ${NOT_UPDATED} (?:in|for|within) ${AGE}`,
  `${SUBJECT} (?:(?:are|is) )?older than ${AGE}`,
  `${SUBJECT} ${LAST_UPDATED} (?=over|more than|at least)${AGE} ago`,
  `${SUBJECT} (?:${NOT_UPDATED} since|${LAST_UPDATED} before) (?<date>.{4,30})`,
];

function readSentence(intent: string): z.input<typeof options> | null {
  const { age, date } = readIntent(intent, PATTERNS, /day|week|month|quarter|year|yr|decade|since|before/i) ?? {};
  const cursor = new Cursor((age ?? date ?? "").replace(/\+| or more/, " "));
  const since = date === undefined ? null : readPeriod(cursor, dayOf(new Date()), null)?.from;
  const read = since ? { since } : age === undefined ? null : readLength(cursor);
  return cursor.done ? read : null;
}

function period({ since, amount, unit }: Options): string {
  return since ? `since ${since}` : `in ${count(amount, unit)}`;
}

async function findStale(page: Page, site: Site, age: Options, limit: Day): Promise<Problem[]> {
  const { lastUpdated, created, data } = site.facts(page.path);
  const day = lastUpdated ?? created;
  if (day === null) throw new CannotTell("No date in its front matter or in git");
  if (day >= limit) return [];
  const field = findField(data, lastUpdated === null ? "created" : "lastUpdated", site.config);
  const written = field !== null && readDay(field.value, "day-first") !== null;
  const evidence =
    lastUpdated === null ? `It is dated ${day}` : `It was last ${written ? "updated" : "committed"} on ${day}`;
  return [
    {
      ...(written && (await quoteField(page, field.key))),
      problem: `${evidence}, and no update is on record ${period(age)}.`,
      suggestion: "Check that the page is still right, then update its date or retire it.",
      severity: "suggestion",
    },
  ];
}

export default defineCheck({
  id: "stale",
  description: "Each page has been updated recently",
  usage: "Flag pages not updated in 2 years",
  keywords: /\b(stale|old|older|outdated|updated|touched|neglected)\b/i,
  options,
  phrases: [readSentence],
  describe: (age) => `Report pages not updated ${period(age)}, by their front matter, else by git`,
  create({ options: age, site, today }) {
    const limit = age.since ?? dayBefore(today, age.amount, age.unit);
    return (page) => findStale(page, site, age, limit);
  },
  summarise: (_, age) => `Not updated ${period(age)}`,
  examples: [
    {
      name: "an old last-updated field",
      intent: "Flag pages not updated in 2 years",
      page: "---\ntitle: Knots\nlastmod: 2015-03-01\n---\n",
      lines: [3],
    },
    {
      name: "an old page that was updated since",
      intent: "Find pages that haven't been updated since March 2020",
      page: "---\ndate: 2015-03-01\nupdated: 2020-03-01\n---\n",
      lines: [],
    },
    {
      name: "with no update on record, the page's own date counts",
      intent: "List articles last updated before 2020",
      page: "+++\ndate = 2019-12-31\n+++\n",
      lines: [2],
    },
  ],
});
