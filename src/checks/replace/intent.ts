import { withQuotedTerms } from "./unquoted.ts";

export type Target = "prose" | "code" | "links" | "everywhere";

export interface Pair {
  readonly from: string;
  readonly to: string;
}

export interface ReplaceOptions {
  readonly pairs: readonly Pair[];
  readonly targets: readonly Target[];
}

/** An apostrophe before a letter does not end a term. Editors often curl a pair's quotes the wrong way. */
const TERM = String.raw`(?:["“”„«]([^"“”»]*)["“”»]|['‘’]((?:[^'‘’]|['’](?=\p{L}))*)['‘’]|\x60([^\x60]*)\x60|“([^“”]*)”)`;
const ALL = "(?:(?:all|every|any|each) )?(?:(?:the )?(?:occurrences?|instances?|mentions?|uses?) of )?";
const NOUN = "(?:the (?:word|term|phrase|name|text|string) )?";
const VERB = "(?:replace|rename|rebrand|change|update)";
const PAIR = new RegExp(`^(?:${VERB} )?${ALL}${NOUN}${TERM} ?(?:with|by|to|->|→) ?${NOUN}${TERM}`, "iu");
const INSTEAD = new RegExp(`^(?:use|say|write) (?<new>${TERM}),? (?:instead of|rather than|not) (?<old>${TERM})`, "iu");
const NEXT_PAIR = /^(?: ?[,;.]? (?:and|then|also)(?: then| also)?| ?[,;.]) /i;
const ALL_PAGES =
  / (?:in|on|across|throughout) (?:all |every )?(?:the |our )?(?:pages?|files?|docs|documentation|content|site)\b| throughout$/i;
/** Every fix does this anyway. */
const KEEP_LINKS =
  /,? (?:(?:and|but|while) keep(?:ing)? (?:the |all |any )?(?:old |existing )?(?:links|anchors) working|without breaking (?:any |the )?(?:links|anchors))[.!]?$/i;
const MOVE = /^rename \S+\.(?:mdx?|markdown)\W? to \S+\.(?:mdx?|markdown)\W{0,2}$/i;
const TARGETS: readonly (readonly [Target, RegExp])[] = [
  ["everywhere", /^everywhere$/i],
  ["code", /^code(?: (?:blocks|samples|examples|snippets))?$/i],
  ["links", /^(?:links|urls|link (?:targets|urls|addresses))$/i],
  ["prose", /^(?:prose|text)$/i],
];

export function recogniseReplace(intent: string): ReplaceOptions | null {
  // Spaces inside a term are the user's own, so only those beside a keyword are evened out.
  let rest = intent
    .replace(/\s*[\r\n\t]\s*/g, " ")
    .replace(/["“„«][^"“”»]*["“”»]|\s+/g, (part) => (/^\s/.test(part) ? " " : part))
    .trim()
    .replace(/^please,? |^(?:find|search) and /i, "")
    .replace(INSTEAD, "Replace $<old> with $<new>")
    .replace(KEEP_LINKS, "");
  if (MOVE.test(rest)) return null;
  rest = withQuotedTerms(rest);
  if (!new RegExp(`^${VERB} `, "i").test(rest)) return null;
  const pairs = new Map<string, string>();
  for (let match = PAIR.exec(rest); match; ) {
    const [from = "", to = ""] = match.slice(1).filter((term) => term !== undefined);
    if (!from.trim() || from === to || (pairs.get(from) ?? to) !== to) return null;
    pairs.set(from, to);
    rest = rest.slice(match[0].length);
    const next = rest.replace(NEXT_PAIR, "");
    match = next === rest ? null : PAIR.exec(next);
    if (match) rest = next;
  }
  const targets = readTargets(rest);
  if (pairs.size === 0 || !targets) return null;
  return { pairs: Array.from(pairs, ([from, to]) => ({ from, to })), targets };
}

function readTargets(tail: string): Target[] | null {
  const words = tail
    .replace(/(?:,? please)? ?[.!]?$/i, "")
    .replace(ALL_PAGES, "")
    .replace(/^,? /, "");
  if (words === "") return ["prose"];
  const targets = words.split(/,? and |, /i).map((part) => {
    const place = part.replace(/^(?:only )?(?:in |inside )?(?:all )?(?:the )?| only$/gi, "");
    return TARGETS.find(([, pattern]) => pattern.test(place))?.[0];
  });
  return targets.every((target) => target !== undefined) ? [...new Set(targets)] : null;
}
