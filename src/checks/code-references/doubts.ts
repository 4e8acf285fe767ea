// The code did lose a name. But does the page mean that one, or something else of the same name?
import type { Mention } from "../../code/mentions.ts";
import { NAME, replaceToken, tokensIn, wordsOf } from "../../code/names.ts";
import type { PageLine } from "../../code/page-lines.ts";
import type { Commit } from "../../code/patch.ts";
import { looseName } from "../../core/nearest.ts";
import { passageOf } from "./passages.ts";
import type { Removal } from "./removal.ts";
import { declares, samplesIn, sourceOf } from "./samples.ts";

export interface PageContext {
  readonly lines: readonly PageLine[];
  /** Whether an import's source is the product itself. */
  isOwnModule(source: string): boolean;
  isNewerThan(removal: Commit, mention: Mention): boolean;
}

const RUNS_A_FILE = /^[\s$]*(?:\.\/|(?:node|python3?|bash|sh|go run|source) )/;
const READERS_OWN = /\b(?:your|create|add|new|named|called|e\.g\.|for example|such as|say)\b/i;

/** Words that every library puts around its names. */
const AFFIX = /^(?:get|set|is|to|on|add|new|with|try|create|async|id)$/;

/** Why the mention may not be of the thing that was removed, if there is a reason. */
export function doubtAbout(mention: Mention, removal: Removal, page: PageContext): string | undefined {
  const doubt =
    removal.doubt ??
    (mention.kind === "identifier" ? doubtAboutIdentifier(mention, removal, page) : doubtAboutOwner(mention, page));
  if (doubt || !removal.commit) return doubt;
  return page.isNewerThan(removal.commit, mention) ? "the page took it up long after it was removed" : undefined;
}

/** A page may tell its reader to make a file or a script, with a name that the product once had too. */
function doubtAboutOwner(mention: Mention, { lines }: PageContext): string | undefined {
  const { kind, text, place, line } = mention;
  const isReadersFile = (): boolean =>
    place === "sample" ? !RUNS_A_FILE.test(line.text) : READERS_OWN.test(passageOf(lines, mention));
  const isReadersScript = (): boolean => samplesIn(lines).some((sample) => sample.startsWith(`"${text}":`));
  return (kind === "path" && isReadersFile()) || (kind === "script" && isReadersScript())
    ? "it may be the reader's own"
    : undefined;
}

function doubtAboutIdentifier(
  { text, place, line, start, end }: Mention,
  removal: Removal,
  page: PageContext,
): string | undefined {
  const samples = samplesIn(page.lines);
  // Under its own heading, a declaration is the signature that a reference shows.
  if (!hasEntry(text, page.lines, /^#/) && samples.some((sample) => declares(sample, text)))
    return "a sample defines it for itself";

  const before = line.text.slice(0, start - line.start);
  const owner = /(\w+)(?:\([^()]*\))?(?:\??\.|::|#)$/.exec(before)?.[1];
  const source = sourceOf(owner ?? text, samples);
  if (source) return page.isOwnModule(source) ? undefined : "a sample takes it from another library";
  if (owner && tokensIn(removal.surroundings ?? "").some((token) => looseName(token) === looseName(owner)))
    return undefined;

  const isMember = /[.:]$/.test(before);
  const after = line.text.slice(end - line.start);
  const isKey = /^(?::(?!:)|>)/.test(after) && removal.surroundings?.includes(`${NAME}(`);
  const isFreeCall = /^\(.*[^{]$/.test(after) && !isMember && removal.isMember && !hasEntry(text, page.lines);
  if (place === "sample" && (isKey || isFreeCall)) return "the sample uses it as another kind of thing";
  const words = (/^[a-z\d]+$/.test(text) ? [text] : wordsOf(text)).filter((word) => !isMember || !AFFIX.test(word));
  const isCall = place !== "sample" && !owner && after.startsWith("(");
  if (words.length < 2 && !isCall && !/^[A-Z]+\d+$/.test(text)) return "it is a common word";
  return removal.weak && !hasEntry(text, page.lines)
    ? "it may be another library's, or never have been public"
    : undefined;
}

/** Whether the name has an entry of its own, as in a reference: a heading, a list's item or a table's row. */
function hasEntry(name: string, lines: readonly PageLine[], kind = /^/): boolean {
  return lines.some(
    ({ text, fence }) =>
      fence === undefined &&
      kind.test(text) &&
      text.includes(name) &&
      /^(?:#+|\||[-*] ) *[`*[]*(?:[\w.]*\.)?§/.test(replaceToken(text, name, NAME)),
  );
}
