import { someOf } from "../../../core/text.ts";
import { type Cursor, wordSet } from "../../../grammar/cursor.ts";
import { quoted } from "../../../grammar/reading.ts";
import { isWithin, joined } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import { baseName, hasPageEnding } from "../lookup/paths.ts";
import { fault, isPossessed, leadingPhrase, type Meaning, type Rule, type ScopeContext, test } from "./phrase.ts";
import { DETERMINERS, FOLDER_NOUNS, isConnective, isEveryday, NOUNS, PREPOSITIONS, RELATIVES } from "./vocabulary.ts";

const LONGEST_NAME = 12;
const NEVER_BARE = wordSet("everything anything only and/or");
const NAMING = wordSet("called named :");
const PLURAL = /^(\S*(folders|directories|dirs)|sections|files|pages)$/;

function pathTest(path: string): Condition {
  return { kind: "path", path };
}

/** The last word before the cursor that is not one of these. */
function wordBefore(cursor: Cursor, skipped: ReadonlySet<string>): string {
  let back = -1;
  while (skipped.has(cursor.word(back))) back--;
  return cursor.word(back);
}

/** Quotes, a slash or the word "folder" mark a name as a path, whatever else it could mean. */
function isMarked(cursor: Cursor, length: number): boolean {
  const name = cursor.name(length);
  if (cursor.peek()?.kind === "quoted") {
    const isSomethingElse =
      /^(categor|tag)/.test(cursor.word(1)) || /^(with|without|have|has|where)$/.test(cursor.word(-1));
    return !isSomethingElse || /[\\/]/.test(name);
  }
  if (/[\\/]/.test(name) || hasPageEnding(name)) return name.toLowerCase() !== "and/or";
  if (length === 1 && isGrammatical(cursor.word())) return false;
  return FOLDER_NOUNS.has(cursor.word(length)) || FOLDER_NOUNS.has(wordBefore(cursor, NAMING));
}

function isGrammatical(word: string): boolean {
  return isConnective(word) || [NEVER_BARE, DETERMINERS, PREPOSITIONS, RELATIVES].some((words) => words.has(word));
}

/** An everyday word names a folder where nothing else fits: "in pages", "search and docs". */
function standsAlone(cursor: Cursor, length: number): boolean {
  const next = cursor.word(length);
  if (PREPOSITIONS.has(wordBefore(cursor, DETERMINERS)) && !/^(all|any|every|each)$/.test(cursor.word(-1))) {
    const ends = isConnective(next) || RELATIVES.has(next) || next === "only";
    return ends && (cursor.word() === "all" || !isGrammatical(cursor.word()));
  }
  const isAlone = isConnective(cursor.word(-1)) && /^([.,)&]|and|or)$/.test(next);
  return isAlone && !isGrammatical(cursor.word());
}

/** "The api folder in docs" is one place, and so is "docs/mfc, except reference". */
function narrowed(
  cursor: Cursor,
  name: string,
  found: readonly string[],
  context: ScopeContext,
): readonly string[] | null {
  const { paths } = context.lookup;
  const nested = cursor.attempt(() => {
    if (!cursor.take("folder|directory|subfolder|section? in|under|inside|within|of the?")) return null;
    const [parent, another] = paths.find(cursor.name(1));
    const inside = parent && !another ? paths.endingIn(name).filter((path) => path.startsWith(`${parent}/`)) : [];
    cursor.at++;
    return inside.length === 1 ? inside : null;
  });
  const named = context.before.flatMap((phrase) =>
    phrase.role === "test" && phrase.condition.kind === "path" ? [phrase.condition.path] : [],
  );
  const near = found.filter((path) => named.some((folder) => isWithin(path, folder)));
  return nested ?? (near.length > 0 ? near : null);
}

function takePlace(cursor: Cursor, length: number, found: readonly string[], context: ScopeContext): Meaning {
  const { lookup } = context;
  const name = cursor.name(length);
  const isOnePage = /^(file|page)$/.test(cursor.word(-1)) && !context.before.some(({ role }) => role === "preposition");
  const isPlural = PLURAL.test(cursor.word(length)) || /^(any|every|each)$/.test(cursor.word(-1));
  cursor.at += length;
  const isBare = !/[\\/]/.test(name);
  const namesakes =
    isBare && isPlural && (hasPageEnding(name) || !NOUNS.has(cursor.word())) ? lookup.paths.endingIn(name) : [];
  if (namesakes.length > 1) return test(eachOf(namesakes));
  const meant = narrowed(cursor, name, found, context) ?? (found.length === 1 ? found : null);
  if (meant)
    return test(
      joined(
        "any",
        meant.map((path) => (isOnePage ? null : lookup.categoryAt(path)) ?? pathTest(path)),
      ),
    );
  if (isBare && hasPageEnding(name)) return test(eachOf(found));
  return fault(`It could be ${someOf(found, 8)}. Give the whole path, or say "every ${baseName(name)} folder".`);
}

function eachOf(paths: readonly string[]): Condition {
  const names = new Set(paths.map(baseName));
  const globs = [...names].map((name): Condition => ({ kind: "glob", glob: `**/${name.replace(/[[\]{}*?]/g, "?")}` }));
  return joined("any", globs);
}

function placeRule(accepts: (cursor: Cursor, length: number, context: ScopeContext) => boolean): Rule {
  return (cursor, context) => {
    for (let length = Math.min(LONGEST_NAME, cursor.tokens.length - cursor.at); length > 0; length--) {
      const found = context.lookup.paths.find(cursor.name(length));
      if (found.length > 0 && accepts(cursor, length, context)) return takePlace(cursor, length, found, context);
    }
    return null;
  };
}

export const markedPlace: Rule = placeRule((cursor, length, context) => {
  if (cursor.word(length).startsWith("section") && isPossessed(cursor, context)) return false;
  const follows = PREPOSITIONS.has(wordBefore(cursor, DETERMINERS));
  return isMarked(cursor, length) || (follows && standsAlone(cursor, length));
});

const unmarkedPlace: Rule = placeRule((cursor, length, context) => {
  // "Pages that are legacy" describes them.
  if (leadingPhrase(context)?.role === "relative" || isPossessed(cursor, context)) return false;
  return !cursor.tokens.slice(cursor.at, cursor.at + length).every(isEveryday) || standsAlone(cursor, length);
});

/** "Legacy pages" may mean the folder, or call for judgement. */
export const barePlace: Rule = (cursor, context) => {
  const from = cursor.at;
  const place = unmarkedPlace(cursor, context);
  if (!place || !NOUNS.has(cursor.word())) return place;
  if (context.reach === "exact") return null;
  return place.role === "test" ? test(place.condition, `${quoted(cursor.typed(from))} was read as a folder.`) : null;
};

/** "Directly in docs" leaves out its subfolders. */
export const topOfFolder: Rule = (cursor, { lookup }) => {
  if (cursor.take("in|at the root|top-level of? the? repo|repository|site|folder", "in|at the repo|repository root")) {
    return test({ kind: "glob", glob: "*" });
  }
  const isTop = cursor.take("top-level|root-level markdown? pages|files", "top|root level markdown? pages|files");
  if (isTop && !cursor.take("in|of|under the?")) return test({ kind: "glob", glob: "*" });
  if (!isTop && !cursor.take("directly in|under|inside the?", "in|at the top|top-level|root level? of the?"))
    return null;
  const [folder, another] = lookup.paths.find(cursor.name(1));
  cursor.at++;
  return folder && !another ? test({ kind: "glob", glob: `${folder}/*` }) : null;
};

/** "The API reference", "the Getting Started guide". */
export const kindOfPlace: Rule = (cursor, { before }) => {
  const previous = before.at(-1);
  const followsPlace = previous?.role === "test" && previous.condition.kind === "path";
  return followsPlace && cursor.take("reference|guide|manual|chapter") ? { role: "filler" } : null;
};

/** What looks like a path, and is not one. */
export const missingPlace: Rule = (cursor, { lookup }) => {
  const token = cursor.peek();
  if (!token || isEveryday(token)) return null;
  const nextToFolder = [cursor.word(1), wordBefore(cursor, NAMING)].some((word) => /(folder|directory)$/.test(word));
  if (!/[\\/]/.test(token.text) && !hasPageEnding(token.text) && !nextToFolder) return null;
  cursor.at++;
  const meant = lookup.paths.closestTo(token.text);
  return fault(
    `There is no such folder or file. ${meant ? `Did you mean ${meant}?` : "Paths start at the repository's top."}`,
  );
};
