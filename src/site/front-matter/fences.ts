import type { FrontMatter, Range } from "../page.ts";

export interface Fenced extends Range {
  /** `script` is front matter that a generator would run, and that we never do. */
  readonly syntax: FrontMatter["syntax"] | "script";
  /** The offset of the opening fence, if there is one. */
  readonly opening: number | null;
  readonly bodyStart: number;
}

const OPENING = /^\ufeff?([ \t\r\n]{0,100}[\r\n])?(---|\+\+\+|;;;)[ \t]*(?:([a-z]+)[ \t]*)?(?:\r\n?|\n)/i;
const CLOSING: Readonly<Record<string, RegExp>> = {
  "---": /[\r\n](?:---|\.\.\.)[^\S\r\n]*(?:\r\n?|\n|$)/g,
  "+++": /[\r\n]\+\+\+[^\S\r\n]*(?:\r\n?|\n|$)/g,
  ";;;": /[\r\n];;;[^\S\r\n]*(?:\r\n?|\n|$)/g,
};
const LANGUAGES = new Map<string, Fenced["syntax"]>([
  ["---", "yaml"],
  ["+++", "toml"],
  [";;;", "json"],
  ["yaml", "yaml"],
  ["yml", "yaml"],
  ["toml", "toml"],
  ["json", "json"],
  ["js", "script"],
  ["javascript", "script"],
  ["node", "script"],
  ["coffee", "script"],
]);

/** Where a page's front matter is. Edits need the offsets, and generators accept more fences than gray-matter finds. */
export function findFrontMatter(text: string): Fenced | null {
  const opening = OPENING.exec(text);
  if (!opening) return findBareJson(text);
  const [{ length: start }, blankLines, fence = "", language = fence] = opening;
  const syntax = LANGUAGES.get(language.toLowerCase());
  const closing = CLOSING[fence];
  // After blank lines, three dashes are a rule unless a key follows.
  if (!syntax || !closing || (blankLines && !/^[{\s]*"?[\w.-]+"? *[:=]/.test(text.slice(start, start + 100))))
    return null;
  closing.lastIndex = start - 1;
  const end = closing.exec(text)?.index;
  return end === undefined
    ? null
    : { syntax, opening: text.indexOf(fence), start, end: end + 1, bodyStart: closing.lastIndex };
}

/** Hugo's JSON has no fences, so its range includes the braces. */
function findBareJson(text: string): Fenced | null {
  if (!/^\s{0,100}\{\s*"[^"\n]*"\s*:/.test(text)) return null;
  const start = text.indexOf("{");
  let depth = 0;
  let quoted = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|["{}]/g)) {
    if (mark === '"') quoted = !quoted;
    else if (!quoted && mark === "{") depth += 1;
    else if (!quoted && mark === "}" && --depth === 0) {
      const rest = /^[ \t]*(?:\r\n?|\n|$)/.exec(text.slice(index + 1));
      return rest && { syntax: "json", opening: null, start, end: index + 1, bodyStart: index + 1 + rest[0].length };
    }
  }
  return null;
}
