import { wordSet } from "../../../grammar/cursor.ts";
import type { Token } from "../../../grammar/tokens.ts";

export const DETERMINERS = wordSet("the a an all any every each this these those our my your its their both either");

export const FOLDER_NOUNS = wordSet(`folder folders directory directories dir dirs subfolder subfolders sub-folder
  sub-folders subdirectory subdirectories section sections path paths tree area`);

export const PREPOSITIONS = wordSet("in under inside within from beneath underneath below across throughout");

/** They lead up to something that is said about the pages, and are an error if nothing is. */
export const RELATIVES = wordSet(`that which where whose who when if whenever with having have has had are is were was
  be been being that's they're it's do does did stored located found kept live lives living placed listed matching match
  matches marked flagged written`);

export const NOUNS = wordSet(`page pages file files document documents doc docs documentation content contents article
  articles post posts rule rules topic topics entry entries item items ones everything anything markdown site website
  repo repository project codebase`);

/** They open a request. After "pages" they would be a condition, as in "pages that need review". */
export const OPENERS = wordSet(`audit check review scan search look find target process cover consider go run through
  over into i we you i'd want need like would limit restrict focus scope select take use inspect examine include`);

/** They add nothing anywhere. A word that could narrow or widen a scope does not belong here. */
export const FILLERS =
  wordSet(`please thanks for of on to at as they it them will should must can only just specifically
  exclusively solely whole entire existing currently still already yet glob pattern recursively anywhere everywhere here
  following limited restricted - – • : ./ .\\ /`);

export const LACKING = "with|have|has|having? no|without|missing|lacking|lack|lacks a|an|any?";

const CONNECTIVES = wordSet("and or and/or & + but nor not no except excluding without also plus then");

const KNOWN = [DETERMINERS, FOLDER_NOUNS, PREPOSITIONS, RELATIVES, NOUNS, OPENERS, FILLERS, CONNECTIVES];

/** Whether the grammar has a use of its own for the token, so that it is a name only if it is marked as one. */
export function isEveryday(token: Token): boolean {
  return token.kind === "mark" || KNOWN.some((words) => words.has(token.word));
}

export function isConnective(word: string): boolean {
  return CONNECTIVES.has(word) || word === "," || word === "." || word === "(" || word === ")";
}

const STARTS_CONDITION = wordSet(`only anywhere somewhere updated modified changed edited created published older newer
  tagged titled contain contains containing mention mentions mentioning missing lacking unless first`);

/** Whether a name or a value that was typed without quotes stops before this token. */
export function endsName(token: Token | undefined): boolean {
  if (token?.kind !== "word") return true;
  return [CONNECTIVES, PREPOSITIONS, RELATIVES, STARTS_CONDITION].some((words) => words.has(token.word));
}
