// The words that hold a scope together.

import type { Meanings } from "../../../grammar/cursor.ts";
import { quoted, takeIndifference } from "../../../grammar/reading.ts";
import { joined } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import { isPossessed, leadingPhrase, type Role, type Rule } from "./phrase.ts";
import { DETERMINERS, FILLERS, FOLDER_NOUNS, NOUNS, OPENERS, PREPOSITIONS, RELATIVES } from "./vocabulary.ts";

const SUBFOLDERS = "subfolders|sub-folders|subdirectories|sub-directories|children|descendants";

const ROLES: Meanings<Role> = [
  ["and", ",? and|&|but"],
  ["nor", ",? nor"],
  ["or", ",? or|and/or"],
  ["also", ",? and? also|plus|+", ",? as well as", ",? along|together with"],
  ["comma", ","],
  ["not", "not|no|without|never|neither", "outside of?"],
  [
    "except",
    ",? and|but? except|excepting|excluding|exclude|excludes|excl|minus|skip|skipping|ignore|ignoring|omit|omitting for?",
    ",? but not|no|never|none",
    ",? unless|!|barring|bar",
    ",? and|but? leave|leaving out",
    ",? other|rather than",
    ",? apart|aside from",
    ",? but? not including|counting",
    ",? with the exception of",
    ",? and|but? do not include|check|touch|audit|review|scan|search|process|look at?",
    ",? but? nothing",
  ],
  ["only", ",? but? only|just|specifically|exclusively|solely"],
  ["stop", "."],
  ["open", "("],
  ["close", ")"],
  [
    "preposition",
    "part of",
    "defined|listed|referenced|indexed by|in",
    "care about",
    "interested in",
    "belong|belongs|belonging to",
  ],
  ["relative", "this|these|those page|pages|file|files"],
  [
    "filler",
    `,? and|including|with|plus all? of? its|their|the|any? ${SUBFOLDERS}`,
    "and everything below|under|beneath|in it|them",
    ",? including drafts|archived ones|pages?",
    ",? and? nothing else",
    ",? archived|draft or not",
    "ending in|with",
    "an|the? extension|extensions",
    "as well",
    "everything else",
    "in this|that folder|directory",
    "to audit|check|scan|review :",
    "folder|directory|file|files called|named",
    "too",
  ],
];

/** Nouns that a site may have a folder for: its names, and how deep it may be and still be the one that is meant. */
const HOMES: Meanings<{ names: readonly string[]; depth: number }> = [
  [{ names: ["posts", "blog", "blogs"], depth: Infinity }, "blog? posts|post", "blog articles|entries", "blogs"],
  [{ names: ["rules"], depth: Infinity }, "rules|rule"],
  [{ names: ["articles"], depth: 2 }, "articles|article"],
  [{ names: ["docs", "documentation"], depth: 2 }, "docs|documentation"],
  [{ names: ["content"], depth: 1 }, "content"],
];

export const homedNoun: Rule = (cursor, context) => {
  if (isPossessed(cursor, context)) return null;
  const { lookup } = context;
  const from = cursor.at;
  const home = cursor.choose(HOMES);
  if (!home) return null;
  const isNear = (path: string): boolean => path.split("/").length <= home.depth;
  const folders = home.names.map((name) => lookup.paths.endingIn(name).filter(isNear)).find((found) => found[0]);
  if (folders)
    return {
      role: "noun",
      folder: joined(
        "any",
        folders.map((path): Condition => ({ kind: "path", path })),
      ),
    };
  const note = `${quoted(cursor.typed(from))} was read as any page, as no folder has that name.`;
  return { role: "noun", note: home.depth === Infinity ? note : undefined };
};

/** Phrases of several words, which must be taken before their words are taken for names. */
export const idiom: Rule = (cursor) => {
  const from = cursor.at;
  const role = cursor.choose(ROLES);
  return role && cursor.at > from + 1 ? { role } : null;
};

export const structure: Rule = (cursor, context) => {
  const { before } = context;
  if (before.length === 0 && cursor.attempt(() => (takeIndifference(cursor) && cursor.word() === "." ? true : null))) {
    return { role: "filler" };
  }
  const followsAll = /^(all|everything|anything)$/.test(cursor.word(-1)) || NOUNS.has(cursor.word(-1));
  if (followsAll && !cursor.sees("but only|just") && cursor.take("but not?")) return { role: "except" };
  const role = cursor.choose(ROLES);
  if (role) return { role };
  const word = cursor.word();
  const opens = /^(stop|also|only|and|except)$/.test(leadingPhrase(context)?.role ?? "stop");
  const isNoun = NOUNS.has(word) && !isPossessed(cursor, context);
  cursor.at++;
  if (isNoun) return { role: "noun" };
  if (PREPOSITIONS.has(word)) return { role: "preposition" };
  if (RELATIVES.has(word)) return { role: "relative" };
  const isFiller = [DETERMINERS, FOLDER_NOUNS, FILLERS].some((words) => words.has(word));
  return isFiller || (opens && OPENERS.has(word)) ? { role: "filler" } : null;
};
