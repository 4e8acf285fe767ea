// `Rename Azure AD to Microsoft Entra ID` names two terms. `Change outdated advice to modern advice` describes them.

const WORD = String.raw`\.?[\p{L}\p{N}_]+(?:[.&'’-][\p{L}\p{N}_]+)*[+#]*`;
/** A word with a capital, a digit or an underscore. */
const NAME_WORD = String.raw`(?=[^\s,]*[\p{Lu}\p{N}_])${WORD}`;
const NAME = `${NAME_WORD}(?: (?:(?:for|of|&) )?${NAME_WORD}){0,7}`;
const TERM = `"[^"]*"|“[^”]*”|${NAME}|${WORD}`;
const PAIR = new RegExp(
  String.raw`(?<lead>^|,? and |, )(?<from>${TERM}) (?:to|with|by|as|->|→) (?<to>${TERM})(?=$|[ ,!]|\.$)`,
  "guy",
);
const OPENING =
  /^(?<verb>rename|rebrand|replace|change) (?:(?:all|every) )?(?:(?:mentions?|occurrences?|instances?) of )?(?<noun>the (?:word|term|name) )?/i;

const FILE = /\.(?:mdx?|markdown|html?|ya?ml|json|toml|txt|png|jpe?g|gif|svg|webp)$/i;
const PART_OR_STYLE =
  /\b(?:all|every(?:thing)?|it|this|(?:page|file|folder|heading|title|link|url|image|table|section)s?|(?:lower|upper|kebab|snake|camel)?[-_]?case)\b/i;
/** To change one of these for another is to rewrite a page, and not to swap a word. */
const DESCRIBES =
  /\b(?:old|outdated|deprecated|legacy|modern|latest|current|passive|todos?|tbd|english|spelling|voice|tense|h[1-6]|tabs|html|markdown|mdx|ya?ml|json|toml|xml|(?:java|type)script|python)\b/i;

/** Puts quotes round the terms of a rename, if they can only be meant letter for letter. */
export function withQuotedTerms(sentence: string): string {
  const opening = OPENING.exec(sentence);
  if (!opening) return sentence;
  const { verb = "", noun } = opening.groups ?? {};
  const isRename = /^re(?:name|brand)$/i.test(verb);

  function isLiteral(term: string): boolean {
    if (noun || /^["“]/.test(term)) return true;
    if (FILE.test(term) || PART_OR_STYLE.test(term)) return false;
    // A plural in lower case is more often a folder, or a kind of thing, than a term.
    if (!/[\p{Lu}\p{N}_]/u.test(term)) return isRename && !term.endsWith("s");
    return isRename || !DESCRIBES.test(term);
  }

  const quoted = (term: string): string => (/^["“]/.test(term) ? term : `"${term}"`);
  const pairs = sentence
    .slice(opening[0].length)
    .replace(PAIR, (pair, lead: string, from: string, to: string) =>
      isLiteral(from) && isLiteral(to) ? `${lead}${quoted(from)} with ${quoted(to)}` : pair,
    );
  return opening[0] + pairs;
}
