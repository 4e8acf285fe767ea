import { posix } from "node:path";
import type { Codebase } from "../../code/codebase.ts";
import { type Name, SCRIPT_FILES } from "../../code/definitions.ts";
import { isProductFile, isSample } from "../../code/file-kinds.ts";
import { languageOf, withoutComments } from "../../code/languages.ts";
import { tokensIn, wordsOf } from "../../code/names.ts";
import { groupBy } from "../../core/collections.ts";
import { lazy } from "../../core/lazy.ts";
import { looseName } from "../../core/nearest.ts";
import { declares } from "./samples.ts";

/** What the product's files say today, outside their comments. */
export interface LivingNames {
  has(name: Name): boolean;
  /** Whether a library could make the name from one that lives: `APP_MAX_AGE`, or Java's `getMaxAge`, from `maxAge`. */
  hasVariantOf(name: Name, definedIn: string): boolean;
  /** As a handler is, whose name the product makes up as it runs. */
  isDefinedBySample(name: Name): boolean;
}

export function readLivingNames(codebase: Codebase): LivingNames {
  const tokens = new Set<string>();
  const scripts = new Set<string>();
  for (const { path, text } of codebase.read(
    codebase.paths.filter((path) => isProductFile(path) || holdsScripts(path)),
  )) {
    const code = withoutComments(path, text);
    if (isProductFile(path)) for (const token of tokensIn(code)) tokens.add(token);
    if (holdsScripts(path)) for (const word of code.match(/\w[\w:.-]*[\w%]/g) ?? []) scripts.add(word);
  }
  const loose = groupBy(tokens, looseName);
  const samples = lazy(() => [...codebase.read(codebase.paths.filter((path) => isSample(path) && languageOf(path)))]);
  return {
    isDefinedBySample: (name) =>
      samples().some(
        ({ text }) => text.includes(name.text) && text.split("\n").some((line) => declares(line, name.text)),
      ),
    has({ kind, text }) {
      // One rule of a Makefile, such as `check-%`, makes many targets.
      if (kind === "script")
        return scripts.has(text) || [...text].some((_, at) => scripts.has(`${text.slice(0, at)}%`));
      // Most flags are never spelled out: a library makes them from fields, and adds their negations.
      return kind === "flag"
        ? [text, text.replace(/^no-/, "")].some((flag) => loose.has(looseName(flag)))
        : tokens.has(text);
    },
    hasVariantOf({ text }, path) {
      const [first = "", ...rest] = wordsOf(text);
      const isAccessor = path.endsWith(".java") && /^(?:get|set|is|with)$/.test(first);
      const isPrefixed = text === text.toUpperCase() && rest.length > 1;
      // A class and a variable often differ in their first letter alone, and are two things.
      const isVariant = (token: string): boolean => token.slice(1) !== text.slice(1);
      return loose.get(looseName(text))?.some(isVariant) || ((isAccessor || isPrefixed) && loose.has(rest.join("")));
    },
  };
}

function holdsScripts(path: string): boolean {
  return SCRIPT_FILES.includes(posix.basename(path)) || /\.mk$|Makefile/.test(path);
}
