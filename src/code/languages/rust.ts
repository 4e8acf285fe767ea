import { commentPattern, type Language } from "./language.ts";

const INLINE_TESTS = String.raw`^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}`;
/** A lone `'` starts a lifetime. */
const STRINGS = String.raw`"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'`;

export const rust: Language = {
  extensions: ["rs"],
  comments: commentPattern("slashes", { strings: STRINGS, more: INLINE_TESTS }),
  forms: [
    {
      line: /^pub (?:(?:async|const|unsafe|extern "\w+") )*(?:fn|struct|enum|trait|type|const|static|mod|union) §(?!\w)/,
    },
    { line: /^pub §:|^macro_rules! § / },
    { line: /^(?:(?:async|unsafe) )*(?:fn|type|const) §(?!\w)/, within: /^pub (?:unsafe )?trait / },
    { line: /^§(?: ?[,({=]|$)/, within: /^pub enum / },
    // A private field is still a setting, if the struct is read from a configuration file.
    { line: /^(?:pub\(\w+\) )?§:/, within: /\bstruct \w*(?:Config|Options|Settings)\b/, weak: true },
  ],
};
