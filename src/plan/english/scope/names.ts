// Categories and pages, by their titles. These rules read every page, so they are tried only if the others leave a gap.
import { someOf } from "../../../core/text.ts";
import type { Cursor } from "../../../grammar/cursor.ts";
import { quoted } from "../../../grammar/reading.ts";
import { joined } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import type { Category, Lookup } from "../lookup/lookup.ts";
import { type Closeness, closestTitle, findByTitle } from "../lookup/titles.ts";
import { doubt, fault, isPossessed, type Meaning, type Rule, test } from "./phrase.ts";
import { endsName, FOLDER_NOUNS, isConnective, isEveryday, NOUNS } from "./vocabulary.ts";

const LONGEST_TITLE = 20;
const CATEGORY = /^categor(y|ies)$/;

type Finder = (name: string) => Condition[];

function categories(lookup: Lookup, loosest: Closeness): Finder {
  return (name) => findByTitle(name, lookup.categories(), loosest);
}

function pages(lookup: Lookup, loosest: Closeness): Finder {
  return (name) => findByTitle(name, lookup.titles(), loosest).map((path) => ({ kind: "path", path }));
}

function label(found: Condition, lookup: Lookup): string {
  if (found.kind === "category") return found.index ? `${quoted(found.name)} (${found.index})` : quoted(found.name);
  return found.kind === "path" ? `${quoted(lookup.site.facts(found.path).title ?? "")} (${found.path})` : "";
}

function oneOf(found: readonly Condition[], lookup: Lookup): Meaning | null {
  if (found.length <= 1) return found[0] ? test(found[0]) : null;
  const labels = found.map((candidate) => label(candidate, lookup));
  return fault(`It could be ${someOf(labels, 8)}. Give more of the title, or the path.`);
}

/** The lengths that a name at the cursor could have, longest first. It has a word of its own, and ends cleanly. */
function nameLengths(cursor: Cursor): number[] {
  const first = cursor.peek();
  if (first?.kind !== "word") return first?.kind === "quoted" ? [1] : [];
  const tokens = cursor.tokens.slice(cursor.at, cursor.at + LONGEST_TITLE);
  const ownWord = tokens.findIndex((token) => !isEveryday(token));
  const lengths = tokens.flatMap((token, index) => {
    const next = cursor.peek(index + 1);
    const ends = !next || endsName(next) || isEveryday(next) || CATEGORY.test(next.word);
    return ownWord >= 0 && index >= ownWord && ends && !isConnective(token.word) ? [index + 1] : [];
  });
  return lengths.reverse();
}

function takeName(cursor: Cursor, find: Finder, fits: (length: number) => boolean = () => true): Condition[] {
  for (const length of nameLengths(cursor).filter(fits)) {
    const found = find(cursor.name(length));
    if (found.length === 0) continue;
    cursor.at += length;
    return found;
  }
  return [];
}

/** "Category Boats", "categories Boats and Cars". */
const categoryThenName: Rule = (cursor, { lookup }) => {
  const isPlural = cursor.word() === "categories";
  if (!cursor.take("category|categories called|named|titled|is|of? :|=?", "categorised|categorized as|under"))
    return null;
  const first = takeName(cursor, categories(lookup, "part"));
  if (first.length === 0) return null;
  const others = cursor.repeat(() => {
    const found = cursor.take(isPlural ? ",? and|or" : ",? or", ",")
      ? takeName(cursor, categories(lookup, "part"))
      : [];
    return found.length > 0 ? found : null;
  });
  const ambiguous = [first, ...others].find((found) => found.length > 1);
  return ambiguous ? oneOf(ambiguous, lookup) : test(joined("any", [first, ...others].flat()));
};

/** "The Boats category", "the Boats and Cars categories". */
const nameThenCategory: Rule = (cursor, { lookup }) => {
  const ahead = cursor.tokens.slice(cursor.at, cursor.at + LONGEST_TITLE);
  const list = ahead.findIndex(({ word }) => word === "categories");
  const fits = (length: number): boolean =>
    CATEGORY.test(cursor.word(length)) || (length < list && isConnective(cursor.word(length)));
  const found = takeName(cursor, categories(lookup, "part"), fits);
  cursor.take("category|categories");
  return oneOf(found, lookup);
};

const titledPage: Rule = (cursor, { lookup }) => {
  if (!cursor.take("titled|entitled|called|named", "with the title")) return null;
  return oneOf(takeName(cursor, pages(lookup, "scattered")), lookup);
};

/** A category's title or its start, or a page's whole title. */
const title: Rule = (cursor, { lookup, reach }) => {
  const isQuoted = cursor.peek()?.kind === "quoted";
  const wantsPage = isQuoted && /^(page|rule|post|article|file|doc|document|topic)$/.test(cursor.word(-1));
  const page = pages(lookup, isQuoted && reach !== "exact" ? "scattered" : "whole");
  const finders = wantsPage
    ? [page]
    : [categories(lookup, "whole"), pages(lookup, "whole"), categories(lookup, isQuoted ? "part" : "start"), page];
  const find: Finder = (name) => finders.reduce<Condition[]>((found, next) => (found[0] ? found : next(name)), []);
  // One bare word may as well be a folder, a tag or a matter of judgement.
  const found = takeName(cursor, find, (length) => isQuoted || length > 1);
  const isPageName = found.length === 0 && cursor.word(-1) === "the" && cursor.word(1) === "page";
  return oneOf(isPageName ? takeName(cursor, page, (length) => length === 1) : found, lookup);
};

export const NAME_RULES: readonly Rule[] = [categoryThenName, nameThenCategory, titledPage, title];

/** The last resort for words such as "Python" in "Python pages", and the user is told of it. */
export const looseName: Rule = (cursor, context) => {
  const { lookup, reach } = context;
  if (isPossessed(cursor, context)) return null;
  if (reach === "pages") cursor.take("about");
  const first = cursor.peek();
  if (reach === "exact" || !first || isEveryday(first)) return null;
  const rest = cursor.tokens.slice(cursor.at + 1, cursor.at + LONGEST_TITLE);
  const end = rest.findIndex((token) => endsName(token) || NOUNS.has(token.word) || FOLDER_NOUNS.has(token.word));
  const length = first.kind === "quoted" ? 1 : 1 + (end < 0 ? rest.length : end);
  const name = cursor.name(length);
  cursor.at += length;
  const tag: Condition = { kind: "tag", tag: name };
  const whole = categories(lookup, "whole")(name);
  if (whole.length === 0 && lookup.somePageMeets(tag)) return test(tag, `${quoted(name)} was read as a tag.`);
  const inCategories = categories(lookup, "part")(name);
  const found = inCategories.length > 0 || reach !== "pages" ? inCategories : pages(lookup, "scattered")(name);
  const [only, another] = found;
  if (!only) return first.kind === "quoted" ? unknownTitle(name, lookup) : null;
  const labels = found.map((candidate) => label(candidate, lookup));
  if (another) return doubt(`It could be ${someOf(labels, 8)}. Give more of the title, or the path.`);
  return test(only, `${quoted(name)} was read as the ${only.kind === "category" ? "category" : "page"} ${labels[0]}.`);
};

function unknownTitle(name: string, lookup: Lookup): Meaning {
  const category: Category | null = closestTitle(name, lookup.categories());
  const path = category ? null : closestTitle(name, lookup.titles());
  const meant: Condition | null = category ?? (path === null ? null : { kind: "path", path });
  const advice = meant ? `Did you mean ${label(meant, lookup)}?` : `To search the text, say "that contain" before it.`;
  return doubt(`No folder, category, tag or page in scope has this name. ${advice}`);
}

/** The word "category", when the name beside it was not one. */
export const strayCategory: Rule = (cursor, { lookup, before }) => {
  const previous = before.findLast(({ role }) => role !== "filler");
  const follows = previous?.role === "test" && previous.condition.kind === "category";
  if (!cursor.take("category|categories")) return null;
  const precedes = [0, 1, 2].some((ahead) => lookup.paths.find(cursor.peek(ahead)?.text ?? "").some(lookup.categoryAt));
  if (follows || precedes) return { role: "filler" };
  const names = lookup.categories().map(({ thing }) => quoted(thing.name));
  return doubt(names.length > 0 ? `The site's categories are ${someOf(names, 8)}.` : "The site has no categories.");
};
