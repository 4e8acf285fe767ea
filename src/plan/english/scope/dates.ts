import { InputError } from "../../../core/errors.ts";
import type { Day } from "../../../core/text.ts";
import type { Cursor, Meanings } from "../../../grammar/cursor.ts";
import { couldBeSwapped, type Period, readDuration, readPeriod } from "../../../grammar/periods.ts";
import { joined, not } from "../../conditions.ts";
import { changedSince } from "../../matcher.ts";
import type { Comparison, Condition, DateField } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { type Bound, ownDateTest } from "./own-dates.ts";
import { doubt, fault, type Meaning, type Rule, test } from "./phrase.ts";
import { LACKING, NOUNS } from "./vocabulary.ts";

export const DATE_NAMES: Meanings<DateField> = [
  [
    "lastUpdated",
    "date? last? updated|modified|changed|edited|touched|revised|reviewed date|time?",
    "last update|edit|change|modification date|time?",
    "update|modification|edit|revision date|time",
    "lastupdated|last-updated|last_updated|lastmod|lastmodified|last-modified|updated_at|mtime date?",
  ],
  [
    "created",
    "date? first? created|written|published|added|posted|authored|dated date|time?",
    "creation|publish|publication|publishing|create|post date|time",
    "creation|created_at|createdat|date",
  ],
];

const RELATIONS: Meanings<Comparison> = [
  ["<", "before|<", "prior to", "earlier|older than"],
  ["<=", "until|till|through|<=", "up to|until", "on|in or before", "no later than"],
  [">", "after|>", "later|newer than", "more recently than"],
  [">=", "since|>=", "on|in or after", "no earlier than"],
  ["=", "on|in|during|=|:"],
];

function boundsOf(is: Comparison, { from, to }: Period): Bound[] {
  if (is !== "=") return [[is, is === "<" || is === ">=" ? from : to]];
  return [
    [">=", from],
    ["<=", to],
  ];
}

/** "In the last year", "more than 2 years ago". "Not updated for a year" denies "updated within a year". */
function readAge(cursor: Cursor, today: Day): Bound[] | null {
  const is = cursor.choose<Comparison>([
    [
      ">=",
      "in|within|during|over|for the? last|past|previous",
      "in|for|within over?",
      "in|for more than",
      "in|for at least",
    ],
    [">", "less|newer|younger than", "under"],
    ["<", "more|older than", "over"],
    ["<=", "at least"],
  ]);
  const day = is && readDuration(cursor, today);
  cursor.take("ago|old", "or more|longer");
  return is && day ? [[is, day]] : null;
}

/** When something happened, as limits on its day. */
export function readBounds(cursor: Cursor, { today, site }: Lookup): Bound[] | null {
  const period = (): Period | null => readPeriod(cursor, today, site.config.dateOrder);
  const years = (): Bound[] | null => {
    cursor.take("in|from|between|during");
    const [, first, last] = /^(\d{4})[-–](\d{4})$/.exec(cursor.word()) ?? [];
    cursor.at++;
    return first && last ? boundsOf("=", { from: `${first}-01-01`, to: `${last}-12-31` }) : null;
  };
  const range = (): Bound[] | null => {
    const first = cursor.take("between|from") ? period() : null;
    const last = first && cursor.take("and|to|until|through|-|–") ? period() : null;
    if (first && !last && cursor.take("on|onward|onwards")) return boundsOf(">=", first);
    return first && last ? boundsOf("=", { from: first.from, to: last.to }) : null;
  };
  const related = (): Bound[] | null => {
    const is = cursor.choose(RELATIONS) ?? "=";
    const when = period();
    // "Updated 2 years ago" hardly means that very day.
    if (!when || (is === "=" && cursor.word(-1) === "ago" && !cursor.sees("or"))) return null;
    const open = cursor.choose<Comparison>([
      ["<=", "or earlier|before|older|more"],
      [">=", "or later|after|newer", "onward|onwards"],
    ]);
    return boundsOf(open ?? is, when);
  };
  return cursor.first([() => readAge(cursor, today), years, range, related], (read) => read());
}

function dateTest(field: DateField | "latest", ...alternatives: readonly (readonly Bound[])[]): Meaning {
  const limit = ([is, day]: Bound): Condition => ({ kind: "date", field, is, day });
  const periods = alternatives.map((bounds) => joined("all", bounds.map(limit)));
  return test(joined("any", periods));
}

function readRef(cursor: Cursor, lookup: Lookup): Meaning | null {
  if (!cursor.take("since|after|vs|versus|against|from", "compared|relative to|with")) return null;
  cursor.take("the? git? commit|tag|ref|branch|release|version", "the");
  const ref = cursor.name(1);
  if (cursor.peek()?.kind === "mark" || ref === "") return null;
  cursor.at++;
  if (/^[\d./-]+$/.test(ref) && couldBeSwapped(ref))
    return fault("Its day and month could be swapped. Write it as 2024-01-31.");
  cursor.take("commit|tag|branch|release");
  try {
    changedSince(ref, lookup.site);
    return test({ kind: "changed", ref });
  } catch (error) {
    if (error instanceof InputError) return doubt(error.message);
    throw error;
  }
}

const dated: Rule = (cursor, { lookup }) => {
  const from = cursor.at;
  const field = cursor.choose(DATE_NAMES);
  if (!field) return null;
  const name = cursor.typed(from);
  cursor.take("is|was");
  const bounds = readBounds(cursor, lookup);
  if (bounds) {
    const more = cursor.attempt(() =>
      cursor.take("and|but") && cursor.sees("before|after") ? readBounds(cursor, lookup) : null,
    );
    const others = cursor.repeat(() => (cursor.take("or") ? readBounds(cursor, lookup) : null));
    const periods = [[...bounds, ...(more ?? [])], ...others];
    return ownDateTest(name, periods, lookup) ?? dateTest(field, ...periods);
  }
  if (cursor.choose(RELATIONS) && couldBeSwapped(cursor.name(1))) {
    cursor.at++;
    return fault("Its day and month could be swapped. Write it as 2024-01-31, or set dateOrder in the configuration.");
  }
  return null;
};

/** "Untouched since 2023", "with no updates in a year". */
const unchanged: Rule = (cursor, { lookup }) => {
  if (!cursor.take("unchanged|untouched|unmodified|unedited", `${LACKING} updates|changes|edits`)) return null;
  const [bound, another] = readBounds(cursor, lookup) ?? [];
  return bound?.[0] === ">=" && !another ? dateTest("lastUpdated", [["<", bound[1]]]) : null;
};

const changed: Rule = (cursor, { lookup }) =>
  cursor.take("changed|modified|updated|edited|touched|changes|differ|differs") ? readRef(cursor, lookup) : null;

/** With no date named, age counts from the last update or else creation, and a bare period is when the page was written. */
const aged: Rule = (cursor, { lookup }) => {
  const from = cursor.at;
  if (!cursor.sees("older|newer|younger|more|less than", "over|under|from|before|after|since|between", "at least"))
    return null;
  const isAge = !cursor.sees("from|before|after|since|between");
  const ofLast = cursor.attempt(() => (cursor.take("from the last|past") ? readDuration(cursor, lookup.today) : null));
  if (ofLast) return dateTest("created", [[">=", ofLast]]);
  const bounds = readBounds(cursor, lookup) ?? (cursor.take("from") ? readBounds(cursor, lookup) : null);
  return bounds && cursor.at > from ? dateTest(isAge ? "latest" : "created", bounds) : null;
};

const undated: Rule = (cursor) => {
  const has = (field: DateField): Condition => ({ kind: "dated", field });
  const neither = not(joined("any", [has("created"), has("lastUpdated")]));
  if (cursor.take("undated", `${LACKING} date|dates`)) return test(neither);
  if (cursor.take("never been? updated|modified|edited")) return test(not(has("lastUpdated")));
  const field = cursor.take(LACKING) ? cursor.choose(DATE_NAMES) : null;
  return field ? test(not(has(field))) : null;
};

/** "Posts in 2022", "2022 posts", where no folder has that name. */
export const bareYear: Rule = (cursor, { lookup }) => {
  const year = cursor.word();
  const isBesidePages = NOUNS.has(cursor.word(1)) || (cursor.word(-1) === "in" && NOUNS.has(cursor.word(-2)));
  const bounds = isBesidePages && /^(19|20)\d\d$/.test(year) ? readBounds(cursor, lookup) : null;
  return bounds && dateTest("created", bounds);
};

export const DATE_RULES: readonly Rule[] = [dated, unchanged, changed, aged, undated];
