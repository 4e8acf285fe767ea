// After an exclusion, "plus" may add pages ("docs except docs/old, plus blog") or leave more out ("docs except
// docs/old plus docs/tmp"). Where one reading would change nothing, the other is meant.
import { isWithin, testsIn } from "../../conditions.ts";
import type { Phrase } from "./phrase.ts";

const PLUS_EXCLUDES =
  'What follows "plus" or "also" was read as left out too. To add pages, put all that comes before in brackets.';

/** The folders and files that a phrase names. For a glob, that is the folder before its first wildcard. */
function pathsIn(phrase: Phrase): string[] {
  const condition = phrase.role === "test" ? phrase.condition : phrase.role === "noun" ? phrase.folder : undefined;
  return (condition ? testsIn(condition) : []).flatMap((test) => {
    if (test.kind === "glob") return /^[^*?[{]+(?=\/)/.exec(test.glob) ?? [];
    return test.kind === "path" ? test.path : [];
  });
}

function isInAny(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => isWithin(path, folder));
}

/** The phrases such as "plus" that start pages to add, whatever was left out before them. */
export function findAdditions(phrases: readonly Phrase[], note: (text: string) => void): Set<Phrase> {
  const additions = new Set<Phrase>();
  const wanted: string[] = [];
  const excluded: string[] = [];
  let isExcluding = false;
  for (const [index, phrase] of phrases.entries()) {
    if (phrase.role === "except" || phrase.role === "stop") isExcluding = phrase.role === "except";
    (isExcluding ? excluded : wanted).push(...pathsIn(phrase));
    if (phrase.role !== "also") continue;

    const rest = phrases.slice(index + 1);
    const end = rest.findIndex(({ role }) => /^(also|except|stop)$/.test(role));
    const named = (end < 0 ? rest : rest.slice(0, end)).flatMap(pathsIn);
    const isPutBack = named.some((path) => isInAny(path, excluded));
    const isElsewhere = isExcluding && wanted.length > 0 && named.some((path) => !isInAny(path, wanted));
    if (isPutBack || isElsewhere) {
      additions.add(phrase);
      isExcluding = false;
    } else if (isExcluding && end !== 0) note(PLUS_EXCLUDES);
  }
  return additions;
}
