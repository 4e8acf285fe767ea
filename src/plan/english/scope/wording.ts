// Conditions on what a page says, and on its tags.

import { type Cursor, wordSet } from "../../../grammar/cursor.ts";
import { joined, not } from "../../conditions.ts";
import type { Condition } from "../../plan.ts";
import type { Lookup } from "../lookup/lookup.ts";
import { doubt, type Meaning, type Rule, test } from "./phrase.ts";
import { readValues } from "./values.ts";
import { isEveryday } from "./vocabulary.ts";

const CONTAINS = `contain|contains|containing|mention|mentions|mentioning|say|says|saying|referencing|references`;
const THE_WORDS = "the? exact|literal? word|words|text|phrase|phrases|string|strings|term|terms :?";
const IN_THE_TITLE = "in the|their|its? title|titles";
const IN_THE_TEXT = ["anywhere|somewhere? in them|it", "anywhere|somewhere? in the|their|its text|body|content"];

/** "Pages that contain images" does not ask for the word. */
const KINDS_OF_CONTENT = wordSet(`image images picture pictures screenshot screenshots link links table tables code
  video videos diagram diagrams error errors mistake mistakes typo typos example examples sample samples broken outdated
  old bad wrong incorrect placeholder filler jargon secrets advice`);

function describesContent(value: string): boolean {
  return value.split(/\s+/).some((word) => KINDS_OF_CONTENT.has(word.toLowerCase()));
}

function retarget(condition: Condition): Condition {
  if (condition.kind === "text") return { kind: "title", text: condition.text };
  return condition.kind === "all" || condition.kind === "any"
    ? { ...condition, of: condition.of.map(retarget) }
    : condition;
}

/** `But not "B"`, after words that are wanted. A quoted path there is an exclusion instead. */
function takeUnwanted(cursor: Cursor, lookup: Lookup): string | null {
  if (!cursor.take(",? but|and not") || cursor.peek()?.kind !== "quoted") return null;
  const text = cursor.name(1);
  cursor.at++;
  const isPath = /[\\/]/.test(text) && lookup.paths.find(text).length > 0;
  return text === "" || isPath ? null : text;
}

function readWords(cursor: Cursor, lookup: Lookup, kind: "text" | "title"): Meaning | null {
  const announce = (): true | null => (cursor.take(THE_WORDS) && cursor.word() !== "." ? true : null);
  const isLiteral = cursor.attempt(announce) || cursor.peek()?.kind === "quoted";
  if (!isLiteral && cursor.sees("a|an|any|the|no|some|more|many|several")) return null;
  const words = readValues(cursor, {
    lookup,
    conditionFor: (text) => (isLiteral || kind === "title" || !describesContent(text) ? { kind, text } : null),
    missing: "To search for these very words, put them in quotes.",
  });
  cursor.take("text|phrase|string");
  const unwanted = words?.role === "test" ? cursor.attempt(() => takeUnwanted(cursor, lookup)) : null;
  if (words?.role === "test" && unwanted) return test(joined("all", [words.condition, not({ kind, text: unwanted })]));
  if (words?.role === "test" && cursor.take(IN_THE_TITLE)) return test(retarget(words.condition));
  cursor.take(...IN_THE_TEXT);
  return words;
}

const containing: Rule = (cursor, { lookup, before }) => {
  if (cursor.take("the|their? title|titles contains|contain|containing|includes|include|mentions|mention|has")) {
    return readWords(cursor, lookup, "title");
  }
  cursor.take("the|their? text|body|content");
  const isClause = before.some(({ role }) => role === "relative");
  const isVerb = cursor.take(CONTAINS) || (isClause && cursor.take("include|includes|use|uses|reference", "refer to"));
  return isVerb || (!cursor.done && cursor.sees("the word|words|phrase|string|term"))
    ? readWords(cursor, lookup, "text")
    : null;
};

/** `With "TODO"`, "that have TODO in them". Without quotes, only the ending shows that the words are meant. */
const having: Rule = (cursor, { lookup }) => {
  const first = cursor.peek();
  if (!first || !/^(with|without|have|has|having|using)$/.test(cursor.word(-1))) return null;
  const isLiteral = first.kind === "quoted" || cursor.sees("the text", "todo|tbd|fixme", "lorem ipsum");
  const isSaidWhere = cursor.tokens
    .slice(cursor.at, cursor.at + 8)
    .some(({ word }) => word === "in" || word === "text");
  if (!isLiteral && (isEveryday(first) || !isSaidWhere)) return null;
  const words = readWords(cursor, lookup, "text");
  return isLiteral || /^(them|it|text|body|content|titles?)$/.test(cursor.word(-1)) ? words : null;
};

function readTags(cursor: Cursor, lookup: Lookup): Meaning | null {
  const conditionFor = (tag: string): Condition => ({ kind: "tag", tag: tag.replace(/^#/, "") });
  return readValues(cursor, { lookup, conditionFor, missing: "No page has this tag." });
}

const tagged: Rule = (cursor, { lookup }) => {
  if (cursor.take("untagged")) return test(not({ kind: "has", key: "tags" }));
  const named = ["tagged|labelled|labeled with|as? :?", "tag|tags is|are|of|include|includes|contain|contains? :|=?"];
  if (!cursor.take(...named)) return null;
  const next = cursor.peek();
  return next && (next.kind === "quoted" || !/^(and|or|in|under|that)$/.test(next.word))
    ? readTags(cursor, lookup)
    : null;
};

/** "With the python tag". */
const tagAfterName: Rule = (cursor, { lookup }) => {
  const first = cursor.peek();
  const isNear = [1, 2, 3].some((ahead) => /^tags?$/.test(cursor.word(ahead)));
  if (!first || !isNear || isEveryday(first) || !/^(the|a|an|with|without|have|has)$/.test(cursor.word(-1)))
    return null;
  const tags = readTags(cursor, lookup);
  return cursor.take("tag|tags") ? tags : null;
};

/** Whether "pages about X" mention X, are tagged X or need reading, the sentence does not say. */
const about: Rule = (cursor, { reach }) => {
  if (reach === "pages" || !cursor.take("about|regarding|concerning", "related|relating to")) return null;
  while (cursor.peek() && cursor.peek()?.kind !== "mark" && !cursor.sees("in|under|that|except")) cursor.at++;
  return doubt(
    'This takes a reading of each page. Without a model, say "that contain", "tagged" or "in the category".',
  );
};

export const TAG_RULES: readonly Rule[] = [tagged, tagAfterName];
export const WORDING_RULES: readonly Rule[] = [containing, having, about];
