export interface Token {
  readonly kind: "word" | "quoted" | "mark";
  /** As typed, without its quotes. */
  readonly text: string;
  /** What the grammar compares: in lower case, "." for every end of a sentence, and empty for quoted text. */
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

const CLOSING_QUOTES: Readonly<Record<string, string>> = {
  '"': '"”',
  "“": '”"',
  "”": "”",
  "„": '“”"',
  "«": "»",
  "'": "'’",
  "‘": "’'",
};
const BLANK = /[^\S\r\n]|[\u200b\u2060]/;
const MARK = /[<>!=]=|[,;:()=<>≤≥—\r\n]|!|[.?…]+(?![^\s,;)])/y;
const SAME_MARK: Readonly<Record<string, string>> = { "≤": "<=", "≥": ">=", "==": "=", "—": "," };
// A word holds a glob's {a,b}, a number's 1,000, a time's 10:30 and an address's ://.
const WORD = /(?:\{[^{}\s]*\}|(?<=\d),(?=\d{3}\b)|(?<=\d):(?=\d)|:(?=[\\/])|(?!!=)[^\s,;:()=<>≤≥—"“”`\u200b\u2060])+/y;
const CONTRACTION = /^(are|is|was|were|do|does|did|has|have|had|should|must)n'?t$/;

function matchAt(pattern: RegExp, sentence: string, start: number): string | null {
  pattern.lastIndex = start;
  return pattern.exec(sentence)?.[0] ?? null;
}

function quotedAt(sentence: string, start: number): Token | null {
  const ticks = matchAt(/`+/y, sentence, start);
  const closers = ticks ? [ticks] : [...(CLOSING_QUOTES[sentence[start] ?? ""] ?? "")];
  const from = start + (ticks?.length ?? 1);
  for (let at = from; closers.length > 0 && at < sentence.length; at++) {
    const closer = closers.find((quote) => sentence.startsWith(quote, at));
    const isApostrophe = /['’]\p{L}/u.test(sentence.slice(at, at + 2));
    if (!closer || isApostrophe) continue;
    return { kind: "quoted", text: sentence.slice(from, at).trim(), word: "", start, end: at + closer.length };
  }
  return null;
}

function markAt(sentence: string, start: number): Token | null {
  const text = matchAt(MARK, sentence, start);
  if (text === null) return null;
  const end = start + text.length;
  const negates = text === "!" && /\S/.test(sentence[end] ?? "") && /^[\s,(]?$/.test(sentence[start - 1] ?? "");
  const ends = !negates && /^[.?!…;\r\n]+$/.test(text);
  return { kind: "mark", text, word: ends ? "." : (SAME_MARK[text] ?? text), start, end };
}

function wordsAt(sentence: string, start: number): Token[] {
  // What is no word is a quote that never closes, which no rule reads.
  const run = matchAt(WORD, sentence, start) ?? sentence.charAt(start);
  let length = run.length;
  while (length > 1 && ".?!…".includes(run.charAt(length - 1))) length--;
  const text = run.slice(0, length);
  const word = text.toLowerCase().replaceAll("’", "'");
  const end = start + length;
  const verb = CONTRACTION.exec(word)?.[1];
  if (!verb) return [{ kind: "word", text, word, start, end }];
  return [
    { kind: "word", text: text.slice(0, verb.length), word: verb, start, end: start + verb.length },
    { kind: "word", text: text.slice(verb.length), word: "not", start: start + verb.length, end },
  ];
}

/** Every character that is not blank lands in exactly one token. */
export function tokenise(sentence: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  while (at < sentence.length) {
    if (BLANK.test(sentence.charAt(at))) {
      at++;
      continue;
    }
    const single = quotedAt(sentence, at) ?? markAt(sentence, at);
    tokens.push(...(single ? [single] : wordsAt(sentence, at)));
    at = tokens.at(-1)?.end ?? sentence.length;
  }
  return tokens;
}
