import { commentPattern, type Language, TOP_LEVEL } from "./language.ts";

const MODULE_OR_CLASS = /^$|^class /;
const DOCSTRING = String.raw`^[ \t]*r?"""[^]*?"""|^[ \t]*r?'''[^]*?'''`;
const STRINGS = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

export const python: Language = {
  extensions: ["py", "pyi"],
  comments: commentPattern("hash", { strings: STRINGS, more: DOCSTRING }),
  forms: [
    { line: /^(?:(?:async )?def|class) § ?[(:[]/, within: MODULE_OR_CLASS },
    { line: /^§ ?(?::|=[^=])/, within: /^class / },
    { line: /^§ ?(?::|=[^=])/, within: TOP_LEVEL },
    { line: /^self\.§ ?(?::|=[^=])/, within: /^def __init__/ },
    // A parameter with a default is an option, which callers name.
    { line: /^(?:async )?def \w+\((?:.*, ?)?§(?:: [^=]+)? ?=/, within: MODULE_OR_CLASS },
    { line: /^§(?:: [^=]+)? ?=/, within: /^(?:async )?def .*[(,]$/ },
    { line: /^["']§["']:/, within: /^return \{$/ },
    { line: /^\(?["']§["'][:,]/, within: /^[\w.]+ = [{([]$/, weak: true },
  ],
  hidden: /^(?:(?:async )?def|class) _(?!_init__)/,
  // What a private module defines is public only if another module exports it.
  weakFiles: /(?:^|\/)_(?!_init__)/,
  isPrivate: (name) => name.startsWith("_"),
};
