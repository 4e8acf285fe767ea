import type { Range } from "../../../content/page.ts";

const NOUNS =
  "comments?|lists?|apps?|applications?|items?|markers?|tags?|tokens?|keywords?|statements?|lines?|sections?|blocks?|" +
  "notes?|tasks?|files?|folders?|directory|annotations?|labels?|placeholders?|text|filler|generators?|entries|api";
const MARKERS = "TODO|TBD|FIXME|HACK|XXX|UNDONE|NOTE|DONE";
const BEFORE = [
  /\b(?:an?|the|any|each|every|all|no|your|these|those|this|like|called|named|word|as|use|using|avoid|about) $/i,
  /(?:\/\/|\/\*|\w[/\\.-]|[@$]) ?$/,
  new RegExp(`\\b(?:${MARKERS})(?:,|,? and|,? or) $`),
];
const AFTER = [
  new RegExp(`^[ -](?:${NOUNS}|is|are|means|stands for)\\b`, "i"),
  new RegExp(`^(?:,|,? and|,? or) (?:${MARKERS})\\b`),
  /^(?:[/\\]|\.[a-z]|_\w)/,
];

/** Whether a page speaks of a placeholder, as in "replace the TODO comment", instead of holding one. */
export function isMention(text: string, { start, end }: Range): boolean {
  const before = text.slice(Math.max(0, start - 60), start).replace(/[*`]|\b_|_\b/g, "");
  const after = text.slice(end, end + 60).replace(/[*`]|(?<!\w)_(?!\w)/g, "");
  if (/(?:^|[^=])["“'‘]$/.test(before.replace(/^[\s\S]*(?:^|\n)\s*"?\w+"?\s*[:=]\s*["']$/, ""))) return true;
  // "Trunk-based development (TBD)".
  if (/\bt\w+[ -]b\w+[ -]d\w+ \($/i.test(before)) return true;
  return BEFORE.some((pattern) => pattern.test(before)) || AFTER.some((pattern) => pattern.test(after));
}
