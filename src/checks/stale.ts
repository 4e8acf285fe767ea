import * as z from "zod/mini";
import { count, dayOf } from "../core/text.ts";
import { Cursor } from "../grammar/cursor.ts";
import { dayBefore, readLength, readPeriod, UNIT_NAMES } from "../grammar/periods.ts";
import { defineCheck } from "./define.ts";
import { ALL, ANYWHERE, FIND, PAGES, readIntent } from "./phrasing.ts";

const options = z.object({
  amount: z._default(z.int().check(z.minimum(0), z.maximum(100_000)), 2),
  unit: z._default(z.enum(UNIT_NAMES), "year"),
  /** A day, in place of an age. */
  since: z.optional(z.iso.date()),
});
type Options = z.output<typeof options>;

const AGE = "(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?<age>.{3,30}?)(?: or more)?";
const SUBJECT = `(?:${FIND} )?(?:${ALL}(?:(?:stale|old|outdated) )?${PAGES}|anything|everything)(?: that| which)?`;
const UPDATED = "(?:updated|modified|changed|edited|touched|revised|reviewed|looked at)";
const NOT_UPDATED = `(?:(?:(?:nobody|no[ -]one)(?: has|'s)?|we have(?: not|n't)|has (?:nobody|no[ -]one)) ${UPDATED}|(?:(?:have|has|were|was|are|is)(?: not|n'?t)|not)(?: been)? ${UPDATED}|unchanged|untouched|(?:with no|without) (?:updates?|changes|edits))`;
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

/** With no age, the usual one applies. "Outdated pages" is about what they say, and takes judgement. */
function readWithoutAge(intent: string): z.input<typeof options> | null {
  const due =
    "(?:(?:that |which )?(?:are |is )?)(?:stale|(?:over)?due for (?:a )?review|past (?:their|its) review date)";
  return (
    readIntent(
      intent,
      [`(?:${FIND} )?${ALL}(?:(?:stale|neglected) ${PAGES}|${PAGES} ${due})${ANYWHERE}`],
      /stale|neglected|review/i,
    ) && {}
  );
}

function period({ since, amount, unit }: Options): string {
  return since ? `since ${since}` : `in ${count(amount, unit)}`;
}

export default defineCheck({
  id: "stale",
  description: "Each page has been updated recently",
  usage: "Flag pages not updated in 2 years",
  keywords:
    /\b(stale|older|untouched|neglected|(?:not|n.t)(?: been)? (?:updated|touched|reviewed)|last updated|(?:old|outdated) (?:pages|docs|posts))\b/i,
  options,
  phrases: [readSentence, readWithoutAge],
  describe: (age) =>
    `Report pages not updated ${period(age)}, by their front matter, else by git. A page's own review date or interval comes first`,
  async create({ options: age, site, today }) {
    const limit = age.since ?? dayBefore(today, age.amount, age.unit);
    return (await import("./stale/find.ts")).staleFinder(site, { today, limit, period: period(age) });
  },
  summarise: ([finding], age) =>
    finding?.problem.includes("review") ? "Due for review" : `Not updated ${period(age)}`,
  examples: [
    {
      name: "a review counts as an update",
      intent: "Flag pages not updated since 2020",
      page: "---\nlastmod: 2015-03-01\nlast_reviewed_on: 2021-01-01\n---\n",
      lines: [],
    },
    {
      name: "a page's own interval comes first, though it is shorter",
      intent: "Flag pages not updated in 100 years",
      page: "---\nms.date: 03/01/2015\nms.update-cycle: 180-days\n---\n",
      lines: [2],
    },
    {
      name: "or longer",
      intent: "Find pages nobody has touched in two years",
      page: "---\nlastmod: 2015-03-01\nreview_in: 100 years\n---\n",
      lines: [],
    },
    {
      name: "DocFX gives intervals by path",
      intent: "Flag pages not updated in 100 years",
      path: "docs/guide/page.md",
      page: "---\nms.date: 03/01/2015\n---\n",
      files: {
        "docs/docfx.json": '{ "build": { "fileMetadata": { "ms.update-cycle": { "guide/**": "365-days" } } } }',
      },
      lines: [2],
    },
    {
      name: "a review that is overdue",
      intent: "Which pages are due for review?",
      page: "---\nlastmod: 2099-01-01\nreview_by: 2020-01-01\n---\n",
      lines: [3],
    },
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
