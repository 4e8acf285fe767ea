// The code did lose a name. But does the page mean that one, or something else of the same name?
import { type Mention, sidesOf } from "../../code/mentions.ts";
import { NAME, tokensIn, wordsOf } from "../../code/names.ts";
import type { PageLine } from "../../code/page-lines.ts";
import type { Commit } from "../../code/patch.ts";
import { groupBy } from "../../core/collections.ts";
import { memoize } from "../../core/lazy.ts";
import { looseName } from "../../core/nearest.ts";
import { passageOf } from "./passages.ts";
import type { Removal } from "./removal.ts";
import { isDeclaredIn, samplesIn } from "./samples.ts";

export interface PageContext {
  readonly lines: readonly PageLine[];
  /** Where the page says, at any of its mentions, that the name comes from. */
  sourcesOf(mention: Mention): readonly string[];
  /** Whether an import's source is the product itself. */
  isOwnModule(source: string): boolean;
  /** Whether the page's author wrote the name although the code had lost it. */
  isDeliberate(mention: Mention, removal: Commit): boolean;
}

const RUNS_A_FILE = /^[\s$]*(?:\.\/|(?:node|python3?|bash|sh|go run|source) )/;
const READERS_OWN = /\b(?:your|create|add|new|named|called|e\.g\.|for example|such as|say)\b/i;
/** Words that every library puts around its members' names. */
const AFFIX = /^(?:get|set|is|to|on|add|new|with|try|create|async|id)$/;

/** Why the mention may not be of the thing that was removed, if there is a reason. */
export function doubtAbout(mention: Mention, removal: Removal, page: PageContext): string | undefined {
  const doubt =
    removal.doubt ?? (mention.kind === "identifier" ? doubtAboutIdentifier(mention, removal, page) : undefined);
  if (doubt) return doubt;
  if (isReadersOwn(mention, page.lines)) return "it may be the reader's own";
  return removal.commit && page.isDeliberate(mention, removal.commit)
    ? "the page took it up after it was removed"
    : undefined;
}

/** A page may tell its reader to make a file or a script, with a name that the product once had too. */
function isReadersOwn(mention: Mention, lines: readonly PageLine[]): boolean {
  const { kind, text, place, line } = mention;
  if (kind === "script")
    return samplesIn(lines).some((sample) => sample.startsWith(`"${text}":`) || sample.startsWith(`${text}:`));
  if (kind !== "path") return false;
  return place === "sample" ? !RUNS_A_FILE.test(line.text) : READERS_OWN.test(passageOf(lines, mention));
}

function doubtAboutIdentifier(mention: Mention, removal: Removal, page: PageContext): string | undefined {
  const { text, place } = mention;
  const samples = samplesIn(page.lines);
  // Under its own heading, a declaration is the signature that a reference shows.
  if (!hasEntry(text, page.lines, "#") && isDeclaredIn(samples, text)) return "a sample defines it for itself";
  const sources = page.sourcesOf(mention);
  if (!sources.every(page.isOwnModule)) return "the page takes it from another library";

  const [before, after] = sidesOf(mention);
  const owner = /(\w+)(?:\([^()]*\))?(?:\??\.|::|#)$/.exec(before)?.[1];
  const isOwnerOurs =
    owner && tokensIn(removal.surroundings ?? "").some((token) => looseName(token) === looseName(owner));
  if (isOwnerOurs || sources.length > 0) return undefined;

  const isQualified = /[.:]$/.test(before);
  const isKey = /^(?::(?!:)|>)/.test(after) && removal.surroundings?.includes(`${NAME}(`);
  const isFreeCall = /^\(.*[^{]$/.test(after) && !isQualified && removal.isMember && !hasEntry(text, page.lines);
  if (place === "sample" && (isKey || isFreeCall)) return "the sample uses it as another kind of thing";

  const mayBeAnyMember = isQualified || (removal.isMember && place === "prose");
  const words = /^[a-z\d]+$/.test(text) ? [text] : wordsOf(text).filter((word) => !mayBeAnyMember || !AFFIX.test(word));
  const isCall = place !== "sample" && !owner && after.startsWith(/^[a-z]/.test(text) ? "(" : "()");
  if (words.length < 2 && !isCall && !/^[A-Z]+\d+$/.test(text)) return "it is a common word";
  return removal.weak && !hasEntry(text, page.lines)
    ? "it may be another library's, or never have been public"
    : undefined;
}

/** The headings, list items and table rows of a page, by the name that each starts with. */
const entriesIn = memoize(
  (lines: readonly PageLine[]) =>
    groupBy(
      lines.filter(({ text, fence }) => fence === undefined && /^(?:#|\||[-*] )/.test(text)),
      ({ text }) => /^[-#|*`[ ]*([\w$.]*)/.exec(text)?.[1]?.split(".") ?? [],
    ),
  new WeakMap(),
);

/** Whether the name has an entry of its own, as in a reference. */
function hasEntry(name: string, lines: readonly PageLine[], marker = ""): boolean {
  return (entriesIn(lines).get(name) ?? []).some(({ text }) => text.startsWith(marker));
}
