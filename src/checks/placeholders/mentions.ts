import type { Range } from "../../site/page.ts";

const NOUNS =
  "comments?|lists?|apps?|applications?|items?|markers?|tags?|tokens?|keywords?|statements?|lines?|sections?|blocks?|" +
  "notes?|tasks?|files?|folders?|directory|annotations?|labels?|placeholders?|text|type|style|filler|generators?|entries|api";
const MARKERS = "TODO|TBD|FIXME|HACK|XXX|UNDONE|NOTE|DONE";
const BEFORE = [
  /\b(?:an?|the|any|each|every|all|no|your|these|those|this|like|called|named|word|as|use|using|avoid|about|contains?|containing) $/i,
  /(?:\/\/ ?|\w[/\\.-]|\w_|[@$])$/,
  new RegExp(`\\b(?:${MARKERS})(?:,|,? and|,? or) $`),
];
const AFTER = [
  new RegExp(`^[ -](?:${NOUNS}|is|are|means|stands for)\\b`, "i"),
  new RegExp(`^(?:,|,? and|,? or) (?:${MARKERS})\\b`),
  /^(?:[/\\]|\.[a-z]|_\w)/,
];

/** A page that spells TBD out in another way, as in "trunk-based development (TBD)", uses it as a name. */
export function givesTbdAMeaning(text: string): boolean {
  return /\(TBD\)(?<=\bt(?!o )\w{1,20}[ -]b\w{1,20}[ -]d\w{1,20}\W{1,3}\(TBD\))/i.test(text);
}

/** Whether a page speaks of a placeholder, as in "replace the TODO comment", instead of holding one. */
export function isMention(text: string, { start, end }: Range): boolean {
  const before = text.slice(Math.max(0, start - 60), start).replace(/[*`]|\b_/g, "");
  const after = text.slice(end, end + 60).replace(/[*`]|(?<!\w)_(?!\w)/g, "");
  // Quotes after a colon or an equals sign only delimit a value.
  if (/(?<![:=] ?)["“'‘]$/.test(before) && /^[:.,]?["”'’]/.test(after)) return true;
  return BEFORE.some((pattern) => pattern.test(before)) || AFTER.some((pattern) => pattern.test(after));
}
