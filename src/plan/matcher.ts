import { InputError } from "../core/errors.ts";
import { globMatcher } from "../core/globs.ts";
import { lazy } from "../core/lazy.ts";
import type { Day } from "../core/text.ts";
import { categoriesOf, indexEntries } from "../site/categories.ts";
import { readDay } from "../site/dates.ts";
import { findField } from "../site/keys.ts";
import type { PageFacts } from "../site/page.ts";
import type { Site } from "../site/site.ts";
import { isPathTest, isWithin, testsIn } from "./conditions.ts";
import { plainWords } from "./english/lookup/titles.ts";
import { compare, fieldMeets, fieldValue, sameForm, textsIn } from "./fields.ts";
import type { Comparison, Condition, DateField, PageTest, PathTest } from "./plan.ts";
import { qualityOf } from "./quality.ts";

/** Throws `UnreadablePage` if it must read the page and cannot. */
type Matcher = (path: string) => boolean;

export function changedSince(ref: string, site: Site): ReadonlySet<string> {
  if (!site.history)
    throw new InputError(`There is no git history in which to look for "${ref}". Give a date instead.`);
  return site.history.changedSince(ref);
}

function pathMatcher(test: PathTest, site: Site): Matcher {
  if (test.kind === "path") return (path) => isWithin(path, test.path);
  if (test.kind === "extension") return (path) => path.toLowerCase().endsWith(test.extension);
  if (test.kind === "glob") return globMatcher(test.glob);
  const changed = changedSince(test.ref, site);
  return (path) => changed.has(path);
}

function categoryMatcher(name: string, index: string | null, site: Site): Matcher {
  const listed = new Set(index && site.has(index) ? indexEntries(site.facts(index), site)?.pages : []);
  const namesOf = lazy(() => categoriesOf(site));
  const wanted = plainWords(name);
  return (path) => {
    if (path === index || listed.has(path)) return path !== index;
    const own = site.facts(path).categories;
    if (own.some((category) => category === index || plainWords(category) === wanted)) return true;
    // Two index pages may share a title, as translations do, and a path then tells them apart.
    const mayNameIt = index !== null && own.some((category) => !site.has(category));
    return mayNameIt && namesOf()(path).includes(name);
  };
}

/** Ignores case, and where the lines happen to break. */
function textMatcher(text: string, site: Site): Matcher {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(escaped.replace(/\s+/g, "\\s+").replace(/['’]/g, "['’]"), "i");
  return (path) => pattern.test(site.page(path).text);
}

export function dayFor(field: DateField | "latest", facts: PageFacts): Day | null {
  return field === "latest" ? (facts.lastUpdated ?? facts.created) : facts[field];
}

function dayMeets(day: Day | null, is: Comparison, wanted: Day): boolean {
  return day !== null && compare(day, is, wanted);
}

function meets(test: Exclude<PageTest, { kind: "category" | "text" }>, facts: PageFacts, site: Site): boolean {
  switch (test.kind) {
    case "tag":
      return facts.tags.some((tag) => (plainWords(tag) || tag) === (plainWords(test.tag) || test.tag));
    case "title":
      return sameForm(facts.title ?? "").includes(sameForm(test.text));
    case "archived":
      return fieldMeets(findField(facts.data, "archived", site.config)?.value, "=", "true");
    case "has":
      return textsIn(fieldValue(facts.data, test.key)).length > 0;
    case "field":
      return fieldMeets(fieldValue(facts.data, test.key), test.is, test.value);
    case "fieldDate":
      return dayMeets(readDay(fieldValue(facts.data, test.key), site.dateOrder()), test.is, test.day);
    case "dated":
      return facts[test.field] !== null;
    case "date":
      return dayMeets(dayFor(test.field, facts), test.is, test.day);
    case "scored":
      return qualityOf(facts.data, site.config).score !== null;
    case "quality": {
      const { score } = qualityOf(facts.data, site.config);
      return score !== null && compare(score, test.is, test.score);
    }
  }
}

/** 0 if the path settles it, 1 if the path may, and more if the page has to be read. */
function costOf(condition: Condition): number {
  const tests = testsIn(condition);
  if (tests.some(isPathTest)) return tests.every(isPathTest) ? 0 : 1;
  return tests.some(({ kind }) => kind === "text") ? 3 : 2;
}

export function cheapestFirst(conditions: readonly Condition[]): Condition[] {
  return conditions.toSorted((a, b) => costOf(a) - costOf(b));
}

export function matcherFor(condition: Condition, site: Site): Matcher {
  if (condition.kind === "not") {
    const matches = matcherFor(condition.of, site);
    return (path) => !matches(path);
  }
  if ("of" in condition) {
    const parts = cheapestFirst(condition.of).map((part) => matcherFor(part, site));
    return (path) => parts[condition.kind === "all" ? "every" : "some"]((matches) => matches(path));
  }
  if (isPathTest(condition)) return pathMatcher(condition, site);
  if (condition.kind === "category") return categoryMatcher(condition.name, condition.index, site);
  if (condition.kind === "text") return textMatcher(condition.text, site);
  return (path) => meets(condition, site.facts(path), site);
}
