// The usual ways to ask for a move or a retirement.
import { posix } from "node:path";
import * as z from "zod/mini";
import { someOf } from "../../core/text.ts";
import { readIntent, unquoted } from "../phrasing.ts";

const request = z.object({ from: z.string(), to: z.string() });
/** A page or a folder, and where it or its readers go. */
export type Request = z.output<typeof request>;
export const requests = z.array(request).check(z.minLength(1));

export interface Job {
  readonly kind: "move" | "retire";
  readonly requests: readonly Request[];
}

export function describeRequests({ kind, requests }: Job): string {
  const each = requests.map(({ from, to }) => `${from} ${kind === "move" ? "to" : "in favour of"} ${to}`);
  return `${kind === "move" ? "Move" : "Retire"} ${someOf(each, 3)}`;
}

const NOUN = "(?:(?:the )?(?:(?:pages|files|everything) (?:in|under) |(?:page|file|folder|directory|section) )?)";
const PATH = String.raw`(?:"[^"]+"|'[^']+'|\x60[^\x60]+\x60|[^\s"'\x60,;]+)`;
const KIND = "(?: (?:page|folder|directory))?";
const PLACE = NOUN + PATH + KIND;
const AND = "(?:,? and(?: then)?|[,;]) ";
const PLACES = `${PLACE}(?:${AND}${PLACE})*?`;
const OURS =
  "(?:(?:all(?: of)?|any|every) )?(?:(?:the|its|their|our) )?(?:(?:old|existing|internal|inbound|incoming) )?";
const THING =
  "(?:links?|references?|urls?|address(?:es)?|redirects?|menus?|nav(?:igation)?|sidebars?|toc|translations?|images)";
const THINGS = `${OURS}${THING}(?:${AND}${OURS}${THING})*(?: to (?:it|them))?`;
const UPKEEP =
  "(?:(?:updat|fix|rewrit|adjust|add|creat|leav|keep|preserv|redirect)(?:e|ing)?|set up|with|without breaking|(?:don't|do not) break)";
/** What a move does anyway. */
const TAIL = String.raw`(?:(?:${AND}|\. |,? but |,? while | )${UPKEEP} (?:an? )?(?:${THINGS}|anything)(?: (?:working|intact|alive|accordingly|for ${OURS}${THING}))?)*`;

const MOVE = `(?<sources>${PLACES}) (?<word>to|into|under|as|->|→) (?<target>${PLACE})`;
const REDIRECT = `(?:${AND}| )(?:redirect|send|point)(?:ing)? (?:it |them |readers |visitors |${THINGS} )?to`;
const RETIRE = `(?<sources>${PLACES})(?<word>${REDIRECT}|,? in favou?r of) (?<target>${PLACE})`;
/** Words that stand where a path would, in a sentence about a page's content. */
const NOT_A_PATH =
  /^(?:it|them|this|that|these|all|everything|top|bottom|end|start|front|headings?|links?|pages?|files?)$/i;
/** As in "Move the examples to the appendix". */
const PART_OF_A_PAGE = /\bthe [a-z]+(?:$|[,;]| (?:to|into|under|and|in) )/i;

interface Clause {
  readonly sources: readonly string[];
  readonly word: string;
  readonly target: string;
}

function pathsIn(places: string): string[] {
  const place = new RegExp(`(?:^|${AND})${NOUN}(${PATH})${KIND}(?=$|${AND})`, "gi");
  return [...places.matchAll(place)].map(([, path = ""]) => unquoted(path));
}

/** Reads one clause after another, each of which may repeat the verb. */
function readClauses(intent: string, verb: string, clause: string): Clause[] | null {
  const unnamed = clause.replace(/\?<\w+>/g, "?:");
  const sentence = `${verb} (?<clauses>${unnamed}(?:${AND}(?:${verb} )?${unnamed})*?)${TAIL}`;
  const { clauses } = readIntent(intent, [sentence], new RegExp(verb, "i")) ?? {};
  if (clauses === undefined || PART_OF_A_PAGE.test(clauses)) return null;
  const read = [...clauses.matchAll(new RegExp(`(?:^|${AND})(?:${verb} )?${clause}(?=$|${AND})`, "giy"))].map(
    ({ groups }) => {
      const { sources = "", word = "", target = "" } = groups ?? {};
      return { sources: pathsIn(sources), word, target: pathsIn(target)[0] ?? "" };
    },
  );
  return read.some(({ sources, target }) => [...sources, target].some((path) => NOT_A_PATH.test(path))) ? null : read;
}

export function readMoves(intent: string): { moves: Request[] } | null {
  const isRenaming = /^\W*(?:please,? )?rename\b/i.test(intent);
  // Otherwise it is a word that is to be renamed.
  if (isRenaming && !/\.(?:mdx?|markdown)\b|\b(?:page|file|folder|directory) |rename [\w.-]+\/\S* /i.test(intent))
    return null;
  const moves = readClauses(intent, "(?:move|rename|relocate)", MOVE)?.flatMap(({ sources, target, word }) =>
    sources.map((from) => {
      if (sources.length > 1 || /into|under/i.test(word)) return { from, to: posix.join(target, posix.basename(from)) };
      const isSibling = isRenaming && !/[\\/]./.test(target);
      return { from, to: isSibling ? posix.join(posix.dirname(from), target) : target };
    }),
  );
  return moves ? { moves } : null;
}

export function readRetirements(intent: string): { retirements: Request[] } | null {
  const retirements = readClauses(intent, "(?:retire|delete|remove)", RETIRE)?.flatMap(({ sources, target }) =>
    sources.map((from) => ({ from, to: target })),
  );
  return retirements ? { retirements } : null;
}
