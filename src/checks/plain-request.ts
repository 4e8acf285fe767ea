// People ask as a wish or a question. These rewrites turn either into the order that a check's phrases expect.
import { PAGES } from "./phrasing.ts";

type Rewrite = readonly [pattern: string, replacement: string];

const OURS = "(?:of (?:our|the|my) )?";
const REWRITES: readonly Rewrite[] = [
  [",? (?:please|thanks|thank you|for (?:me|us))$", ""],
  [",? and (?:open|raise|file|create) (?:an? )?(?:prs?|pull requests?|issues?)(?: for (?:them|each(?: one)?))?$", ""],
  [
    "^(?:(?:can|could|would|will) (?:you|we)|(?:i|we)(?:'d| would)? (?:want|like|need)(?: you)? to|we should|let's|help (?:me|us)(?: to)?) ",
    "",
  ],
  ["^(?:please,? )?(?:go (?:through|over) (?:all )?(?:the |our )?(?:docs|pages|site) and )?", ""],
  [
    "^(?:know|see|find out|tell (?:me|us)|show (?:me|us)|list|find|check) (?=which|what|whether|if)(?:(?:whether|if) )?",
    "",
  ],
  ["^(?:give|show|tell) (?:me|us) (?:a list of |about )?", "Find "],
  ["^(?:(?:are|is) there|there (?:are|is)|(?:do )?we have|does (?:the|our) site have) ", "Find "],
  [
    `^(?:(?:which|what|how many) |(?:do|does) any )${OURS}(${PAGES}|links|images|translations) (?:do we have )?`,
    "Find $1 that ",
  ],
  [`^(are|is) any ${OURS}(${PAGES}|links|images|translations) `, "Find $2 that $1 "],
  ["^where do (?:we|the docs) (?:still )?(?:say|mention|use) ", "Find pages that mention "],
  ["^(?:make sure|ensure) (?:that )?(?:there (?:are|is)|we have) no ", "Fix "],
  ["^(?:clean up|sort out|deal with|take care of) ", "Fix "],
];

/** The same request as a plain order. Quoted words are left as they are. */
export function plainRequest(intent: string): string {
  const sentence = intent
    .trim()
    .replace(/[.!?]+$/, "")
    .replace(/^(i|we|let)’/i, "$1'");
  return REWRITES.reduce(
    (text, [pattern, replacement]) => text.replace(new RegExp(pattern, "i"), replacement),
    sentence,
  );
}

/** The request without a tail such as "but don't change anything", or null if it has none. */
export function withoutReportOnly(intent: string): string | null {
  const tail =
    /[,;.]? \(?(?:but |and )?(?:(?:don['’]t|do not) (?:change|fix|edit|touch) (?:anything|them)(?: yet)?|(?:just )?report only|without (?:changing|fixing) (?:anything|them))\)?[.!]?$/i;
  return tail.test(intent.trim()) ? intent.trim().replace(tail, "") : null;
}
