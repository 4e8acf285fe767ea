import type { Edit, Range } from "../../site/page.ts";

/** A capital A is an article only where it starts a sentence, unlike that of "plan A". */
const ARTICLE_BEFORE =
  /(?<![\p{L}\p{N}./'’&-])(?:an?|An|(?<![\p{L}\p{N},] )A)(?=(?: +| *\r?\n[ \t>]*|\u00a0)[*_["“]{0,4}$)/u;
const ENGLISH = /\b(?:the|and|of|to|is|are|you|this|that|with|for|can|use)\b/gi;
/** Common words of other languages that have a word "a" or "an". */
const NOT_ENGLISH =
  /(?<![\p{L}./-])(?:el|l[aeo]s?|de[lnrs]?|que|para|por|con|una?|uma?|est|et|di|il|che|die|das|und|sie|ist|az|és|je|se|na)(?![\p{L}/-])|[ãõñőůřß]/giu;
const CONTEXT = 400;

/** The first pattern that fits a word decides. Null stands for a word that people say in two ways, such as SQL. */
const SOUNDS: readonly (readonly [RegExp, "a" | "an" | null])[] = [
  [/^(?:8|1[18](?!\d))/, "an"],
  [/^[\d.]/, "a"],
  [/^(?:SQL|[FHLMNRS][AEIOU][A-Z](?![A-Z]))/, null],
  // Capitals that are said as a word: REST, SCIM.
  [/^(?:[FHLMNRS][AEIOU][A-Z]|(?:S[CHKLMNPTW]|F[LR])[AEIOU])[A-Z]/, "a"],
  // Letters that are said one by one: S3, HTTP, mTLS, npm.
  [/^[AEFHILMNORSXaefhilmnorsx](?:[A-Z\d]|[^aeiouy\W]{0,3}\b)/, "an"],
  [/^U(?:[A-Z]|\b)/, "a"],
  [/^(?:hour|hono|honest|heir|ubuntu)/i, "an"],
  [/^(?:eu|ewe|one|once|uni(?![mnd])|unidir|u[bkrstv][aeiou])/i, "a"],
  [/^[aeiou]/i, "an"],
  [/^[a-z]/i, "a"],
];

export function articleFor(words: string): "a" | "an" | null {
  const word = words.replace(/^[\s`*_["“]+/, "");
  return SOUNDS.find(([pattern]) => pattern.test(word))?.[1] ?? null;
}

/** The edit that makes an "a" or "an" at the end of `lead` agree with the words that replace `old`. */
export function agreeingArticle(text: string, lead: Range, old: string, words: string): Edit | null {
  const start = Math.max(lead.start, lead.end - 60);
  const match = ARTICLE_BEFORE.exec(text.slice(start, lead.end));
  const wanted = match && articleFor(words);
  if (!wanted || wanted === match[0].toLowerCase()) return null;
  // A word that did not agree with the old term either is no article.
  if (wanted === articleFor(old) || !isEnglishAround(text, lead.end)) return null;
  const at = start + match.index;
  return { start: at, end: at + match[0].length, text: match[0].charAt(0) + wanted.slice(1) };
}

function isEnglishAround(text: string, offset: number): boolean {
  const passage = text.slice(Math.max(0, offset - CONTEXT), offset + CONTEXT);
  return (passage.match(ENGLISH)?.length ?? 0) >= (passage.match(NOT_ENGLISH)?.length ?? 0);
}
