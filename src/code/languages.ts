import { posix } from "node:path";
import { go } from "./languages/go.ts";
import { cSharp, java } from "./languages/java.ts";
import { javaScript } from "./languages/javascript.ts";
import { commentPattern, type Language } from "./languages/language.ts";
import { python } from "./languages/python.ts";
import { rust } from "./languages/rust.ts";

const LANGUAGES = [javaScript, python, go, rust, java, cSharp];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((key) => [key, language])));

/** Files whose definitions we do not read still keep names alive, so their comments must be known too. */
const OTHER_COMMENTS: readonly (readonly [files: RegExp, comments: RegExp])[] = [
  [/\.(?:ya?ml|toml|sh|bash|rb|ps1|cfg|properties)$|(?:Makefile|Dockerfile|justfile)$/, commentPattern("hash")],
  [/\.(?:[ch](?:pp)?|cc|kts?|scala|swift|php|proto|gradle|jsonc|vue|svelte|s?css)$/, commentPattern("slashes")],
  [/\.(?:html|xml|csproj|props)$/, /(<!--[\s\S]*?-->)/g],
];

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(posix.extname(path).slice(1));
}

/** Every line keeps its number. */
export function withoutComments(path: string, saved: string): string {
  const text = saved.replace(/^\ufeff/, "");
  const comments = languageOf(path)?.comments ?? OTHER_COMMENTS.find(([files]) => files.test(path))?.[1];
  if (!comments) return text;
  return text.replace(comments, (match, comment?: string) => (comment ? comment.replace(/[^\n]+/g, "") : match));
}
