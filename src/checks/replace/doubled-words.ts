import type { Hit } from "./terms.ts";

const CONTEXT = 200;
/** A space or a line break between two words, with any emphasis or link that ends or starts there. */
const GAP = /[*_]{0,3}(?:\](?:\([^()\s]*\)|\[[^[\]]*\])?)?(?: *\r?\n[ \t>]*|[ \u00a0]+)[*_[]{0,3}/;

/** The new term, less any words that already stand beside the old one: "Microsoft" in "Microsoft Azure AD". */
export function withoutDoubledWords(text: string, { start, end, pair }: Hit): string {
  const words = pair.to.split(" ");
  if (words.length === 1) return pair.to;
  // The last of `before` and the first of `after` are what touches the term, and are empty unless that is punctuation.
  const before = text.slice(Math.max(0, start - CONTEXT), start).split(GAP);
  const after = text.slice(end, end + CONTEXT).split(GAP);
  const leading = before.pop() === "" ? overlap(before, words, endsAs) : 0;
  const trailing = after.shift() === "" ? overlap(words, after, startsAs) : 0;
  const own = words.slice(leading, words.length - trailing);
  return own.length > 0 ? own.join(" ") : pair.to;
}

/** How many words at the end of `first` are repeated at the start of `second`. */
function overlap(
  first: readonly string[],
  second: readonly string[],
  isSame: (a: string, b: string) => boolean,
): number {
  for (let length = Math.min(first.length, second.length); length > 0; length--) {
    if (first.slice(-length).every((word, index) => isSame(word, second[index] ?? ""))) return length;
  }
  return 0;
}

function endsAs(written: string, word: string): boolean {
  return written.replace(/^[^\p{L}\p{N}]+/u, "").toLowerCase() === word.toLowerCase();
}

/** A plural or a possessive counts, so that "content view templates" can become "view templates". */
function startsAs(word: string, written: string): boolean {
  const bare = /^[\p{L}\p{N}-]*/u.exec(written)?.[0].toLowerCase();
  return bare === word.toLowerCase() || bare === `${word.toLowerCase()}s`;
}
