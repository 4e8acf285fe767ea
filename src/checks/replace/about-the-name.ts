// "Ketch (formerly Sloop)" is about the name itself, and turns to nonsense if both names become the new one.
import type { Range } from "../../site/page.ts";
import type { Pair } from "./intent.ts";
import { type Hit, wholeWords } from "./terms.ts";

const CONTEXT = 400;
/** A full stop, a blank line, the end of a heading, or a line that starts another block, row or front-matter key. */
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|a\.k\.a))[.!?][*_)"”]*\s+(?![a-z])|[。！？]|\n(?=[ \t>]*(?:[\r\n#|<]|[-+*] |\d+[.)] |:::|```|---|[\w.-]+(?::| =) ))|\n(?<=^#.*\r?\n)/gm;
const NAMED = "(?:called|named|known as|referred to as|branded)";
const SAID_BEFORE = new RegExp(
  String.raw`(?:\b[Ff]ormerly|\bpreviously|\b(?:[Ff]ormerly|[Pp]reviously|[Oo]riginally|once|was|were|used to be) ${NAMED}|` +
    String.raw`\b(?:[Rr]enam|[Rr]ebrand)(?:ed(?: from)?|ing (?:of|from))|\b(?:new|old|former|previous) name (?:for|of|was|is)|\bname (?:has )?changed from)[:,]? (?:the )?$`,
);
const SAID_AFTER = new RegExp(
  String.raw`^,? \(?(?:(?:which |that )?(?:is|are|was|were|ha(?:s|ve) been|will be) (?:now |being |recently )?(?:renamed|rebranded)|(?:is |are )?now ${NAMED})\b`,
);
/** What stands between two names that are given as alternatives. */
const CONTRAST = /^,? ?(?:\(|\/|\||→|->|or|not|never|instead of|rather than|is now|vs\.?|a\.?k\.?a\.?) ?$/;

/** The whole-word matches of a term in the sentence of a hit. A table's row counts as a sentence. */
export function inSameSentence(text: string, hit: Range, term: RegExp | undefined): Range[] {
  const offset = Math.max(0, hit.start - CONTEXT);
  const passage = text.slice(offset, hit.end + CONTEXT);
  const found = term ? wholeWords(passage, term) : [];
  if (found.length === 0) return [];
  const cuts = [...passage.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => offset + index + mark.length);
  return found
    .map(({ start, end }) => ({ start: offset + start, end: offset + end }))
    .filter(
      ({ start, end }) => !cuts.some((cut) => Math.min(end, hit.end) <= cut && cut <= Math.max(start, hit.start)),
    );
}

/** `newNames` are the places in its sentence that have the hit's new term, and `others` are the hits beside it. */
export function isAboutTheName(text: string, hit: Hit, newNames: readonly Range[], others: readonly Hit[]): boolean {
  if (!/\p{L}/u.test(hit.pair.from) || hit.pair.to === "") return false;
  const shown = (start: number, end: number): string =>
    text
      .slice(Math.max(0, start), end)
      .replace(/\]\([^()]*\)|[*_`"“”[\]]/g, "")
      .replace(/\s[\s>]*/g, " ");
  const [before, after] = [shown(hit.start - 100, hit.start), shown(hit.end, hit.end + 200)];
  if (SAID_BEFORE.test(before) || SAID_AFTER.test(after)) return true;
  if (!isVariant(hit.pair) && definesAbbreviation(before, hit.pair.from, after)) return true;
  if (newNames.length > 0 && !isVariant(hit.pair)) return true;
  // Two old terms may have the same new one, as in "Azure Active Directory (Azure AD)".
  const synonyms = others.filter(({ pair }) => pair !== hit.pair && pair.to === hit.pair.to);
  return [...newNames, ...synonyms].some(({ start, end }) => {
    const [from, to] = [Math.min(end, hit.end), Math.max(start, hit.start)];
    return to - from < CONTEXT && CONTRAST.test(shown(from, to));
  });
}

/** In "Sloop Studio Tools (SST)", to change either half would leave the other wrong. */
function definesAbbreviation(before: string, term: string, after: string): boolean {
  const initialsOf = (words: string): string => words.match(/\b\p{Lu}/gu)?.join("") ?? "";
  const isInBrackets = before.endsWith(" (") && after.startsWith(")");
  const abbreviation = /^ \((\p{Lu}{2,})\)/u.exec(after)?.[1];
  return abbreviation === initialsOf(term) || (isInBrackets && initialsOf(before).endsWith(term));
}

/** Another spelling, or a longer or shorter form. A sentence may well use both without comparing them. */
function isVariant({ from, to }: Pair): boolean {
  const wordsOf = (term: string): string[] => term.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const holds = (long: string[], short: string[]): boolean => short.every((word) => long.includes(word));
  const [old, fresh] = [wordsOf(from), wordsOf(to)];
  return old.join("") === fresh.join("") || holds(old, fresh) || holds(fresh, old);
}
