// Tells whether a line of code defines a name for the product's users.
import { posix } from "node:path";
import type { Form } from "./languages/language.ts";
import { languageOf } from "./languages.ts";
import { NAME, replaceToken, wordsOf } from "./names.ts";
import { annotationsOf, blocksAround } from "./outline.ts";

export type NameKind = "identifier" | "flag" | "script";

/** A name as a page writes it. A flag's text is without its dashes. */
export interface Name {
  readonly kind: NameKind;
  readonly text: string;
}

export interface Definition {
  /** Its form is also how another library's options are passed. */
  readonly weak: boolean;
  /** It is reached through an object. */
  readonly isMember: boolean;
  /** The words of its line, of the blocks around it and of its file's path: what a page may call its owner. */
  readonly surroundings: string;
}

/** Where names stand as text in any language: environment variables, error codes and keys of settings. */
const CONSTANT_FORMS: readonly Form[] = [
  {
    line: /\benv\.§|\b(?:env|environ)(?:\[|\.get\()["']§|(?:get_?env|LookupEnv|env::var(?:_os)?|EnvironmentVariable|env ?= ?)\(?["']§["']/i,
  },
  { line: /^["']?§["']?: (?:new )?\w+\(|\b(?:create|define|make|register)\w*\(["']§["']|\bcode(?::| =) ["']§["']/ },
  { line: /\b(?:const|final|readonly) .*= "§";?$/ },
];
/** A program reads these, but does not define them. */
const OTHERS_VARIABLE =
  /^(?:XDG|NODE|NPM|GITHUB|GH|GITLAB|GIT|CI|TRAVIS|AWS|AZURE|GOOGLE|DOCKER|CARGO|RUST|JAVA|DOTNET|PIP|SSL|SSH|LC|LD|OTEL|VIRTUAL|CONDA)_[A-Z_]+$|^[A-Z]+_(?:PROXY|COLOR)$/;
const KEY_FORMS: readonly Form[] = [
  { line: /\b(?:yaml|toml|mapstructure):"§[",]|\brename = "§"/ },
  { line: /\bjson:"§[",]/, weak: true },
];
const FLAG_FORMS: readonly Form[] = [
  { line: /(?<!(?:has|get)_?)(?:option|argument|flag)\w*(?:<.*>)?\(.*["' ,|]--§(?![\w-])|\bcase ["']--§["']/i },
  { line: /^(?:["'`]-\w["'`], )?["'`](?:-\w, )?--§(?![\w-])/, within: /(?:option|argument|flag)\w*\($/i },
  {
    line: /\blong(?: = |\()"§"|\b(?:\w*flags?|FlagSet|fs)(?:\(\))?\.(?:String|Bool|U?[iI]nt|Float|Duration|Var)\w*\((?:&[\w.]+, )?"§"/i,
  },
  { line: /^Name: +"§",/, within: /Flag\{$/ },
  { line: /^["']?§["']?: \{/, within: /^(?:options|flags): \{$/ },
];
/** Rust's clap makes a flag of a field. */
const DERIVED_FLAG = {
  line: /^(?:pub(?:\(\w+\))? )?§:/,
  annotation: /^#\[(?:arg|clap|structopt)\(.*\blong\b(?! ?[=(])/,
};
const SCRIPT_FORMS: Readonly<Record<string, Form>> = {
  "package.json": { line: /^"§": ?"/, within: /^"scripts"/ },
  Makefile: { line: /^§:(?!=)/ },
};

export const SCRIPT_FILES: readonly string[] = Object.keys(SCRIPT_FORMS);

/** How code may spell a name. */
export function spellingsOf({ kind, text }: Name): string[] {
  return kind === "flag" && text.includes("-") ? [text, text.replaceAll("-", "_")] : [text];
}

/** A quick look at one line, which spares reading its file. */
export function mayDefine(name: Name, path: string, line: string): boolean {
  const marked = markedLine(name, line);
  return formsOf(name, path).some((form) => form.line.test(marked)) || isDerivedFlag(name, marked);
}

/** `lines` are those of a file without its comments. Null unless the line at `index` defines the name publicly. */
export function definitionAt(name: Name, path: string, lines: readonly string[], index: number): Definition | null {
  const line = markedLine(name, lines[index] ?? "");
  const blocks = blocksAround(lines, index).map((at) => lines[at]?.trim() ?? "");
  const annotations = annotationsOf(lines, index);
  const language = languageOf(path);
  const isHidden = [line, ...annotations, ...blocks].some((text) => language?.hidden?.test(text));
  const forms = formsOf(name, path)
    .filter((form) => form.line.test(line) && (form.within?.test(blocks[0] ?? "") ?? true))
    .filter((form) => !(isHidden && language?.forms.includes(form)));
  const isFlag = isDerivedFlag(name, line) && annotations.some((text) => DERIVED_FLAG.annotation.test(text));
  if (forms.length === 0 && !isFlag) return null;
  const isWeak = (form: Form): boolean =>
    Boolean(form.weak || (language?.weakFiles?.test(path) && language.forms.includes(form) && blocks.length > 0));
  return {
    weak: !isFlag && forms.every(isWeak),
    isMember: /\b(?:class|interface|impl|trait|struct)\b/.test(blocks[0] ?? ""),
    surroundings: [line, ...blocks, path].join(" "),
  };
}

function formsOf({ kind, text }: Name, path: string): readonly Form[] {
  if (kind === "script") return [SCRIPT_FORMS[posix.basename(path)] ?? []].flat();
  const language = languageOf(path);
  if (!language) return [];
  if (kind === "flag") return FLAG_FORMS;
  if (OTHERS_VARIABLE.test(text)) return [];
  const isConstant = text === text.toUpperCase() && (wordsOf(text).length > 1 || /\d/.test(text));
  return [...(isConstant ? CONSTANT_FORMS : KEY_FORMS), ...(language.isPrivate?.(text, path) ? [] : language.forms)];
}

function isDerivedFlag({ kind }: Name, line: string): boolean {
  return kind === "flag" && DERIVED_FLAG.line.test(line);
}

function markedLine(name: Name, line: string): string {
  // A script's name may hold colons and dots.
  if (name.kind === "script") return line.trim().replace(name.text, NAME);
  return spellingsOf(name).reduce((marked, spelling) => replaceToken(marked, spelling, NAME), line.trim());
}
