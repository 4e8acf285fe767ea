import type { FrontMatter, Range } from "../page.ts";

/** A top-level key with all of its value's lines. */
export interface Entry extends Range {
  readonly key: string;
  readonly valueStart: number;
}

const KEYS = {
  yaml: /^["']?([\p{L}_][^\r\n:"']{0,100})["']?:(?!\/\/)[^\S\r\n]*/gmu,
  toml: /^[ \t]{0,100}["']?([\w.-]{1,100})["']?[ \t]*=[ \t]*/gm,
  json: /^[ \t]{0,4}"([^"\r\n]{1,100})"[ \t]*:[ \t]*/gm,
};

/** Finds keys by the look of their lines, for front matter that its parser refuses. */
export function entriesOf(source: string, syntax: FrontMatter["syntax"]): Entry[] {
  const firstTable = syntax === "toml" ? source.search(/^[ \t]{0,100}\[[\w[]/m) : -1;
  const top = firstTable === -1 ? source : source.slice(0, firstTable);
  return [...top.matchAll(KEYS[syntax])].map((match, index, all) => ({
    key: match[1]?.trim() ?? "",
    start: match.index,
    valueStart: match.index + match[0].length,
    end: all[index + 1]?.index ?? top.length,
  }));
}
