// An intent may say which pages it is about: "Fix broken links in docs/api", "Mark all blog posts as drafts".
import { isDeepStrictEqual } from "node:util";
import type { CheckSpec } from "../../checks/define.ts";
import { recogniseCheck } from "../../checks/registry.ts";
import { LIMITS } from "../../core/limits.ts";
import { wordSet } from "../../grammar/cursor.ts";
import { type Token, tokenise } from "../../grammar/tokens.ts";
import { NOUNS } from "./scope/vocabulary.ts";

export interface BuiltIn {
  readonly check: CheckSpec;
  /** Its word for pages, if a site may have a folder of that name, such as "posts". */
  readonly noun: string;
  /** What else it says of the pages. The check stands only if this reads as a scope. */
  readonly pages: string;
}

const STARTS_SCOPE = wordSet("in under inside within across on for where tagged except excluding outside");
/** "In headings" is a part of each page, even on a site that has such a folder. */
const PART_OF_PAGE =
  /(?:^|\s)(?:code|links|urls|headings|titles|tables|lists|comments|quotes|images|captions|examples|samples|snippets|text|body|(?:front-?)?matter|metadata)(?:[\s,.]|$)/i;
const FOLDER_NOUN = /\b(?:(?:blog )?(?:posts?|articles?)|rules?|docs|documentation)\b/gi;
/** Each try runs the patterns of every check. */
const MAX_TRIES = 40;

/** A word stands for pages if "pages" can take its place, which it cannot in "Set layout to post". */
function nounIn(intent: string, check: CheckSpec): string {
  const standsForPages = ({ 0: noun, index }: RegExpExecArray): boolean =>
    isDeepStrictEqual(recogniseCheck(`${intent.slice(0, index)}pages${intent.slice(index + noun.length)}`), check);
  return [...intent.matchAll(FOLDER_NOUN)].slice(-MAX_TRIES).find(standsForPages)?.[0] ?? "";
}

/** Where a scope may stand, the likeliest first: at the end, or after the word for pages. */
function scopeRanges(tokens: readonly Token[], length: number): [start: number, end: number][] {
  const starts = tokens.flatMap(({ word, start }, at) => (STARTS_SCOPE.has(word) ? [{ start, at }] : []));
  const inner = starts.filter(({ at }) => NOUNS.has(tokens[at - 1]?.word ?? "")).slice(0, 2);
  return [
    ...starts.map(({ start }): [number, number] => [start, length]).reverse(),
    ...inner.flatMap(({ start, at }) => tokens.slice(at + 1).map(({ end }): [number, number] => [start, end])),
  ].slice(0, MAX_TRIES);
}

/** The built-in check that an intent asks for, as far as that can be told without a site. */
export function readBuiltIn(intent: string): BuiltIn | null {
  if (intent.length > LIMITS.inputCharacters) return null;
  const whole = recogniseCheck(intent);
  if (whole?.kind === "archive") return { check: whole, noun: "", pages: String(whole.scope) };
  if (whole) return { check: whole, noun: nounIn(intent, whole), pages: "" };
  for (const [start, end] of scopeRanges(tokenise(intent), intent.length)) {
    const [words, rest] = [intent.slice(start, end), intent.slice(0, start).replace(/,?\s*$/, "") + intent.slice(end)];
    const check = PART_OF_PAGE.test(words) ? null : recogniseCheck(rest);
    if (check) return { check, noun: "", pages: `${nounIn(rest, check) || "pages"} ${words}` };
  }
  return null;
}
