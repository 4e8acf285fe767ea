import { count, type Day } from "../../base/text.ts";
import { readDay } from "../../content/dates.ts";
import { findField } from "../../content/keys.ts";
import type { Page } from "../../content/page.ts";
import type { Site } from "../../content/site.ts";
import type { Finding } from "../finding.ts";
import { CannotTell } from "./cannot-tell.ts";
import type { Check } from "./check.ts";
import { quoteField } from "./field-tools.ts";
import { ALL, FIND, PAGES, readIntent } from "./phrasing.ts";

type Unit = "day" | "week" | "month" | "year";
type StaleSpec = { readonly kind: "stale" } & (
  | { readonly amount: number; readonly unit: Unit }
  | { readonly since: Day }
);

const NUMBERS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(
    "one two three four five six seven eight nine ten eleven twelve".split(" ").map((word, index) => [word, index + 1]),
  ),
  ...{ a: 1, eighteen: 18, thirty: 30, sixty: 60, ninety: 90 },
};
const AGE = `(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?:(?<amount>\\d{1,5}(?:\\.5)?|${Object.keys(NUMBERS).join("|")})(?:\\+| or more)? ?)?(?<unit>day|week|month|year|yr)s?(?: or more)?`;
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
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";

/** A year or a month stands for its first day. A date whose day and month could be swapped is not read. */
function readSince(date: string): Day | null {
  if (/^\d{4}(-\d\d)?$/.test(date)) return readDay(`${date}-01-01`.slice(0, 10), null);
  if (new RegExp(`^${MONTH} \\d{4}$`, "i").test(date)) return readDay(`1 ${date}`, null);
  if (!new RegExp(`^(?:\\d+(?:st|nd|rd|th)?|${MONTH}|[ ,./-]){3,6}$`, "i").test(date.replace(/\d+/g, "1"))) return null;
  const day = readDay(date, "day-first");
  return day === readDay(date, "month-first") ? day : null;
}

function readAge(amountWord: string, unitWord: string): StaleSpec | null {
  const amount = NUMBERS[amountWord] ?? Number(amountWord);
  const unit = (unitWord === "yr" ? "year" : unitWord) as Unit;
  if (Number.isInteger(amount)) return { kind: "stale", amount, unit };
  return unit === "year" ? { kind: "stale", amount: amount * 12, unit: "month" } : null;
}

/** A page is stale if its last update lies before this day. */
function cutOff(spec: StaleSpec, today: Day): Day {
  if ("since" in spec) return spec.since;
  const date = new Date(`${today}T00:00:00Z`);
  const day = date.getUTCDate();
  if (spec.unit === "day" || spec.unit === "week") {
    date.setUTCDate(day - spec.amount * (spec.unit === "week" ? 7 : 1));
  } else {
    date.setUTCMonth(date.getUTCMonth() - spec.amount * (spec.unit === "year" ? 12 : 1));
    // A month before 31 March is the end of February.
    if (date.getUTCDate() !== day) date.setUTCDate(0);
  }
  return date.toISOString().slice(0, 10);
}

function period(spec: StaleSpec): string {
  return "since" in spec ? `since ${spec.since}` : `in ${count(spec.amount, spec.unit)}`;
}

async function findStale(page: Page, site: Site, spec: StaleSpec, limit: Day): Promise<Finding[]> {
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
      path: page.path,
      ...(written ? await quoteField(page, field.key) : { line: 1, quote: "" }),
      problem: `${evidence}, and no update is on record ${period(spec)}.`,
      suggestion: "Check that the page is still right, then update its date or retire it.",
      severity: "suggestion",
      sources: [],
    },
  ];
}

export const staleCheck: Check<StaleSpec> = {
  kind: "stale",
  fixes: false,
  recognise(intent) {
    const read = readIntent(intent.toLowerCase(), PATTERNS, /day|week|month|year|yr|since|before/);
    if (read?.unit) {
      const vague = read.amount === undefined && !/the (last|past) (day|week|month|year)\b/i.test(intent);
      return vague ? null : readAge(read.amount ?? "1", read.unit);
    }
    const since = read?.date ? readSince(read.date) : null;
    return since ? { kind: "stale", since } : null;
  },
  describe: (spec) => `Report pages not updated ${period(spec)}, by their front matter, else by git`,
  async finder(spec, site, today) {
    const limit = cutOff(spec, today);
    return async (page) => findStale(page, site, spec, limit);
  },
  summarise: (spec) => `Not updated ${period(spec)}`,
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
};
