// "Oldest first", "by last updated, descending", "weight high to low".
import type { Cursor, Meanings } from "../../../grammar/cursor.ts";
import type { Measure, SortKey } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { DATE_NAMES } from "../scope/dates.ts";

type Subject = { readonly by: Measure } | { readonly by: "field"; readonly key: string };

interface Direction {
  /** Null for "reverse", which turns round whatever is usual. */
  readonly descending: boolean | null;
  /** What it is about, unless the sentence says. */
  readonly implies?: Measure;
}

export interface Ranking {
  readonly subject: Subject | null;
  readonly direction: Direction | null;
  /** "Newest last". */
  readonly isFlipped: boolean;
}

const MEASURES: Meanings<Measure> = [
  ["age", "age|date|dates|chronological|chronologically|recency"],
  ...DATE_NAMES,
  ["lastUpdated", "staleness|freshness|update|updates|modification"],
  ["path", "file? path|paths|name|names", "filename|filenames|filepath|location|url"],
  ["folder", "folder|folders|directory name?"],
  ["title", "page? title|titles"],
  ["length", "file|page? size|length", "word|line|character count"],
  ["quality", "quality score|scores|rating?", "score|scores|scoring|rated"],
  ["relevance", "relevance|relevancy score?", "relevant", "relevance|relevant to the intent|task|campaign"],
  ["priority", "priority|importance|important"],
];

const rising = (implies?: Measure): Direction => ({ descending: false, implies });
const falling = (implies?: Measure): Direction => ({ descending: true, implies });

const DIRECTIONS: Meanings<Direction> = [
  [rising(), "ascending|asc|increasing", "low|lowest|least to high|highest|most", "low|lowest|least"],
  [falling(), "descending|desc|decreasing", "high|highest|most to low|lowest|least", "high|highest|most|top"],
  [{ descending: null }, "reverse|reversed|backwards"],
  [rising("age"), "oldest|older|old|earliest|earlier", "least recent", "oldest|old|earliest to newest|new|latest"],
  [falling("age"), "newest|newer|new|latest|youngest", "most? recent", "newest|new|latest to oldest|old|earliest"],
  [
    rising("lastUpdated"),
    "stalest",
    "most? stale",
    "least recently",
    "most out of date",
    "longest since|ago|without an?",
  ],
  [falling("lastUpdated"), "freshest", "most? recently"],
  [rising("path"), "alphabetical|alphabetically|alphabetic|alpha|a-z|a–z", "a to z"],
  [falling("path"), "z-a|z–a", "z to a"],
  [rising("length"), "shortest|shorter|short|smallest|smaller|small", "shortest|smallest to longest|largest|biggest"],
  [
    falling("length"),
    "longest|longer|long|largest|larger|large|biggest|bigger|big",
    "longest|largest|biggest to shortest|smallest",
  ],
  [rising("quality"), "worst|weakest|poorest", "worst to best", "lowest-quality|low-quality|lowest-scoring"],
  [falling("quality"), "best|strongest", "best to worst", "highest-quality|high-quality|highest-scoring"],
];

const SMALL_WORDS = [
  "the|their|its|by|on|in|of|with|from|a|an|is|are|were|was|that|they|when|have|been|:|(|)|-|–",
  "order|ordered|sort|sorted|group|grouped|based|using|according|to|go|goes|come|comes|should",
  "page|pages|file|files|ones|one|docs|documents|content|articles|posts|rules|items|field|key|value",
];

/** "Last" as a position, and not as in "last updated". */
export function seesPosition(cursor: Cursor): boolean {
  const from = cursor.at;
  const isDate =
    cursor.choose(DATE_NAMES) !== null || cursor.sees("last year|month|week|quarter") || cursor.word(-1) === "the";
  const sees = cursor.at === from && cursor.sees("first|last", "at the start|top|beginning|end|bottom");
  cursor.at = from;
  return sees && (!isDate || cursor.word(1) === ".");
}

export function takePosition(cursor: Cursor): "first" | "last" | null {
  if (!seesPosition(cursor)) return null;
  return cursor.choose<"first" | "last">([
    ["first", "first", "at the start|top|beginning"],
    ["last", "last", "at the end|bottom"],
  ]);
}

function takeSubject(cursor: Cursor, isKey: (name: string) => boolean): Subject | null {
  const measure = cursor.choose(MEASURES);
  if (measure) return { by: measure };
  const key = cursor.name(1);
  if (cursor.peek()?.kind === "mark" || cursor.sees(...SMALL_WORDS, "first|last|and|then") || !isKey(key)) return null;
  cursor.at++;
  return { by: "field", key };
}

function combined(first: Direction | null, second: Direction): Direction | null {
  if (!first) return second;
  // "Reverse alphabetical", "alphabetical, descending".
  const [named, plain] = first.implies ? [first, second] : [second, first];
  if (plain.implies || !named.implies) return null;
  return { ...named, descending: plain.descending ?? !named.descending };
}

/** A ranking has one subject, but "the date they were updated" narrows "date". */
function takeFurther(cursor: Cursor, subject: Subject | null, lookup: Lookup | null): Subject | null {
  if (!subject) return takeSubject(cursor, (name) => lookup?.hasKey(name) ?? false);
  const date = subject.by === "age" ? cursor.choose(DATE_NAMES) : null;
  return date && { by: date };
}

/** One subject, one direction and one position, in any order, up to the end of the clause. With no lookup, no site key. */
export function readRanking(cursor: Cursor, lookup: Lookup | null): Ranking | null {
  let subject: Subject | null = null;
  let direction: Direction | null = null;
  let position: "first" | "last" | null = null;
  while (!cursor.done && !cursor.sees(",|.|and|then|with", "followed by") && !(position && cursor.word() !== ")")) {
    const next = cursor.choose(DIRECTIONS);
    if (next) {
      direction = combined(direction, next);
      if (!direction) return null;
      continue;
    }
    const named = takeFurther(cursor, subject, lookup);
    if (named) subject = named;
    else if (seesPosition(cursor)) position = takePosition(cursor);
    else if (!cursor.take(...SMALL_WORDS, "date|dates")) return null;
  }
  if (subject && direction && !suits(direction, subject)) return null;
  return subject || direction ? { subject, direction, isFlipped: position === "last" } : null;
}

/** "Oldest" goes with a date, and not with a title. */
function suits({ implies }: Direction, { by }: Subject): boolean {
  const dates: readonly string[] = ["age", "created", "lastUpdated"];
  if (!implies || implies === by || by === "field") return true;
  return (dates.includes(by) && dates.includes(implies)) || (/^(title|folder)$/.test(by) && implies === "path");
}

/** "By last updated, oldest first" is one key in two clauses. */
export function merged(first: Ranking, second: Ranking): Ranking | null {
  const [named, directed] = first.subject ? [first, second] : [second, first];
  if (!named.subject || named.direction || directed.subject || !directed.direction) return null;
  return suits(directed.direction, named.subject) ? { ...directed, subject: named.subject } : null;
}

export function keyOf({ subject, direction, isFlipped }: Ranking): SortKey {
  const about: Subject = subject ?? { by: direction?.implies ?? "age" };
  const usual = about.by === "relevance" || about.by === "priority";
  const descending = direction ? (direction.descending ?? !usual) : usual;
  return { ...about, descending: descending !== isFlipped };
}
