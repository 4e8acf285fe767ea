// The places where a page names something in the code.
import type { Range } from "../site/page.ts";
import type { NameKind } from "./definitions.ts";
import { wordsOf } from "./names.ts";
import { blank, type PageLine } from "./page-lines.ts";

export type Place = "sample" | "span" | "heading" | "prose";

/** The range is the name's text. A flag's is without its dashes. */
export interface Mention extends Range {
  readonly kind: NameKind | "path";
  readonly text: string;
  readonly place: Place;
  readonly line: PageLine;
}

const RUN_SCRIPT = String.raw`\b(?:(?:npm|pnpm|yarn|bun) run(?:-script)?|(?:yarn|pnpm)(?! (?:install|add|remove|update|pack|publish|link|exec|dlx|create|init|version|audit|patch|deploy|setup)\b)|make) (?<script>\w[\w:.-]*\w)`;
const PATH = String.raw`(?<![\w@$~/.:\\-])(?:\.\/)?(?<path>(?:[\w.@-]+\/)+[\w.@-]*\w\.[A-Za-z]\w*|(?:[\w.-]+\/){2,}(?![\w*{<]))(?![\w/])`;
const FLAG = String.raw`(?<![\w-])--(?<flag>[a-z][a-z\d]*(?:-[a-z\d]+)*)(?![\w-])`;
const IDENTIFIER = String.raw`(?<![\w-])(?<identifier>[A-Za-z_]\w{2,})(?!\w|-\w)`;
const NAMES = new RegExp([RUN_SCRIPT, PATH, FLAG, IDENTIFIER].join("|"), "g");
const KINDS = ["script", "path", "flag", "identifier"] as const;

const ADDRESS = /\b[a-z]{2,10}:\/\/\S+/g;
/** A code span is matched so that markup inside it stays. The rest is what readers do not see. */
const MARKUP = /(`+)[^`]+\1|\]\([^)]*\)|^ {0,3}\[[^\]]+\]:.*|<\/?[a-z][^<>]*>|\{#[^}]*\}|\{\{#.*\}\}/g;
const CODE_SPAN = /(`+)[^`]+\1|<code>[^<]*<\/code>/g;
const LONGEST_LINE = 2000;

/** In prose, only a word that could not be English counts as a name. */
export function* mentionsIn(lines: readonly PageLine[]): Generator<Mention> {
  for (const line of lines) {
    if (line.fence === line.index || line.text.length > LONGEST_LINE) continue;
    const isSample = line.fence !== undefined;
    const shown = isSample ? line.text : line.text.replace(MARKUP, (match, ticks) => (ticks ? match : blank(match)));
    const spans = isSample ? [] : [...line.text.matchAll(CODE_SPAN)];
    const outside = isSample ? "sample" : /^ {0,3}#{1,6} /.test(line.text) ? "heading" : "prose";
    for (const { 0: match, index, groups = {} } of shown.replace(ADDRESS, blank).matchAll(NAMES)) {
      const kind = KINDS.find((candidate) => groups[candidate]) ?? "identifier";
      const text = groups[kind] ?? "";
      const place = spans.some((span) => span.index < index && index < span.index + span[0].length) ? "span" : outside;
      const end = line.start + index + match.length;
      const isWord = kind === "identifier" && !looksLikeCode(text, shown[end - line.start]);
      const isName =
        place === "span" ||
        (isSample ? !isWord || shown[index - 1] === "." || /^[A-Z]/.test(text) : !isWord && kind !== "script");
      if (isName) yield { kind, text, start: end - text.length, end, place, line };
    }
  }
}

function looksLikeCode(word: string, next: string | undefined): boolean {
  return next === "(" || (/.[A-Z_]/.test(word) && wordsOf(word).length > 1);
}

export function keyOf({ kind, text }: Pick<Mention, "kind" | "text">): string {
  return `${kind} ${text}`;
}

/** As a reader would type it. */
export function spelled({ kind, text }: Pick<Mention, "kind" | "text">): string {
  return kind === "flag" ? `--${text}` : text;
}

/** The text of its line before it, and after it. */
export function sidesOf({ line, start, end }: Mention): [before: string, after: string] {
  return [line.text.slice(0, start - line.start), line.text.slice(end - line.start)];
}
