import { isSafePath } from "../../../core/files.ts";
import { isUsableGlob, MAX_WILDCARDS } from "../../../core/globs.ts";
import type { Meanings } from "../../../grammar/cursor.ts";
import { hasPageEnding, tidyPath } from "../lookup/paths.ts";
import { fault, type Rule, test } from "./phrase.ts";
import { FOLDER_NOUNS } from "./vocabulary.ts";

export const glob: Rule = (cursor) => {
  const typed = cursor.name(1);
  const isGlob =
    cursor.peek()?.kind === "quoted" && /\s/.test(typed) ? /\/.*\*|\*.*\// : /\*|\?.|\{[^{},]*,[^}]*\}|\/.*\[/;
  if (!isGlob.test(typed)) return null;
  cursor.at++;
  const pattern = tidyPath(typed).replace(/(^|\/)\*\*(?=\.\w)/, "$1**/*");
  if (!isUsableGlob(pattern)) {
    return fault(`A glob may have at most ${MAX_WILDCARDS} wildcards. Write several, with "and" between them.`);
  }
  if (!isSafePath(pattern)) return fault("It is outside the repository. Give a path from the repository's top.");
  return test({ kind: "glob", glob: /[\\/]/.test(typed) ? pattern : `**/${pattern}` });
};

export const extension: Rule = (cursor) => {
  const ending = /^(?:\*\*[\\/])?\*?(?:\.?(mdx?)|\.(markdown))$/i.exec(cursor.name(1));
  if (!ending || FOLDER_NOUNS.has(cursor.word(1))) return null;
  cursor.at++;
  cursor.take("extension|extensions|format");
  return test({ kind: "extension", extension: `.${ending[1] ?? ending[2]}`.toLowerCase() });
};

const NAME_SHAPES: Meanings<(part: string) => string> = [
  [(part) => `${part}*`, "starts|start|starting|begins|begin|beginning with"],
  [(part) => `*${part}*`, "contains|contain|containing|includes|include"],
  [(part) => (hasPageEnding(part) ? `*${part}` : `*${part}.*`), "ends|end|ending with|in"],
];

/** "Whose file name starts with intro". */
export const fileName: Rule = (cursor) => {
  const shape = cursor.take("file? name|names", "filename|filenames") ? cursor.choose(NAME_SHAPES) : null;
  const part = cursor.name(1);
  if (!shape || !/^[\p{L}\p{N}_. -]+$/u.test(part) || cursor.peek()?.kind === "mark") return null;
  cursor.at++;
  return test({ kind: "glob", glob: `**/${shape(part)}` });
};

/** "READMEs", "index pages". A folder called `changelog` comes before the file. */
export const wellKnownFiles: Rule = (cursor, { lookup }) => {
  if (/^(changelog|contributing|licen[cs]e)$/.test(cursor.word()) && lookup.paths.find(cursor.word())[0]) return null;
  const names = cursor.choose([
    ["readme", "readme|readmes files|pages?"],
    ["changelog", "changelog|changelogs file|files?"],
    ["contributing", "contributing file|files|guide?"],
    ["{license,licence}", "license|licence file|files?"],
    ["{index,_index}", "index|_index files|pages"],
  ]);
  return names === null ? null : { role: "test", condition: { kind: "glob", glob: `**/${names}.*` }, isNoun: true };
};
