import type { Range } from "../../site/page.ts";
import { overlapping } from "../../site/ranges.ts";
import type { Region } from "../../site/regions/region.ts";
import type { Pair } from "./intent.ts";

export interface Hit extends Range {
  readonly pair: Pair;
}

/** Chinese, Japanese and Thai put no space between words, so their letters never continue one. */
const WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー])[\p{L}\p{N}\p{M}]`;
const STARTS_WITH_WORD = new RegExp(`^${WORD}`, "u");
const ENDS_WITH_WORD = new RegExp(`${WORD}$`, "u");
/** A space as it may be written: wider, unbreakable, in an address, or as the end of a line, perhaps in a quotation. */
const SPACE = String.raw`(?:[ \t]{0,8}(?:\r\n?|\n)[ \t>]{0,100}|[ \t\u00a0]{1,8}|&nbsp;|%20)`;
/** A reader sees the new term in `Microsoft **Teams**` and `[Microsoft](a) Teams` too. */
const MARKED_SPACE = String.raw`[*_]{0,3}(?:\]\([^()\s]{0,500}\))?${SPACE}[*_[]{0,3}`;
/** The start of a handle, a variable, an option, a hashtag or a TeX command: @acme, $ACME, --acme, #boats/acme, \acme. */
const IDENTIFIER_LEAD = /(?:^|[\s(])(?:[@$\\]|--|#(?:[\p{L}\p{N}_]+[/-])*)$/u;
const OTHER_FORMS: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "''|’|&apos;",
  "’": "''|'",
};

/** Finds a page's candidates from its characters alone, in order. They may overlap. */
export function termFinder(pairs: readonly Pair[]): (text: string) => Hit[] {
  const terms = pairs.map((pair) => {
    const pattern = patternOf(pair.from);
    // In `Replace "Entra" with "Microsoft Entra"`, the new term holds the old one and must be left alone.
    const holders = pairs.filter(({ to }) => to.match(pattern)?.some((found) => found !== to) ?? false);
    return { pair, pattern, finished: holders.map(({ to }) => patternOf(to, MARKED_SPACE)) };
  });

  return (text) =>
    terms
      .flatMap(({ pair, pattern, finished }) => {
        const found = wholeWords(text, pattern).filter(({ start, end }) => text.slice(start, end) !== pair.to);
        const left =
          found.length === 0 ? found : finished.reduce((rest, kept) => outside(rest, wholeWords(text, kept)), found);
        return left.map((range) => ({ ...range, pair }));
      })
      .sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Applies the rules for a whole word that depend on the kind of region in which the term `from` was found. */
export function isTermIn(region: Region, hit: Range, from: string, text: string): boolean {
  const written = text.slice(hit.start, hit.end);
  const before = text.slice(Math.max(0, region.start, hit.start - 2), hit.start);
  const after = text.slice(hit.end, Math.min(region.end, hit.end + 2));
  if ((before.endsWith("_") && STARTS_WITH_WORD.test(from)) || (/^\\?_/.test(after) && ENDS_WITH_WORD.test(from)))
    return false;
  if (region.kind === "link") return written === from || written === from.replaceAll(" ", "%20");
  if (region.kind !== "prose" && region.kind !== "field") return written === from;
  if (written.includes("%20") && !from.includes("%20")) return false;
  const lead = text.slice(Math.max(0, hit.start - 60), hit.start);
  if (region.kind === "prose" && IDENTIFIER_LEAD.test(lead) && /^\p{L}/u.test(from)) return false;
  // "Node" is not a word of Node.js, nor "1.2" of 1.2.3, nor "C" of C++.
  const continued = /^(?:\.[a-z\d]|\+\+|#(?!\d))/.test(after) && ENDS_WITH_WORD.test(from);
  return region.kind === "field" || !(continued || (/\w\.$/.test(before) && /^[a-z\d]/.test(from)));
}

/** Matches the term however Markdown or HTML may spell its spaces and punctuation. */
export function patternOf(term: string, space = SPACE): RegExp {
  const source = term.replace(/(?<=\S) (?=\S)|[!-/:-@[-`{-~’]/g, (character) => {
    if (character === " ") return space;
    const code = character.charCodeAt(0);
    const forms = [OTHER_FORMS[character], `&#${code};`, String.raw`\\?\u${code.toString(16).padStart(4, "0")}`];
    return `(?:${forms.filter(Boolean).join("|")})`;
  });
  return new RegExp(source, "g");
}

export function wholeWords(text: string, pattern: RegExp): Range[] {
  const ranges: Range[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    // The dot of .NET and the signs of C++ and C# belong to their words.
    const opensWord = STARTS_WITH_WORD.test(match[0].replace(/^\.(?=[A-Z])/, ""));
    const closesWord = ENDS_WITH_WORD.test(match[0].replace(/[+#]+$/, ""));
    const joined =
      (opensWord && ENDS_WITH_WORD.test(text.slice(Math.max(0, start - 2), start))) ||
      (closesWord && STARTS_WITH_WORD.test(text.slice(end, end + 2)));
    if (joined) pattern.lastIndex = start + 1;
    else ranges.push({ start, end });
  }
  return ranges;
}

function outside(ranges: readonly Range[], kept: readonly Range[]): Range[] {
  return ranges.filter((range) => !overlapping(kept, range));
}
