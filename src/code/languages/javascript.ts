import { commentPattern, type Language, STRINGS_WITH_BACKTICKS, TOP_LEVEL } from "./language.ts";

const DECLARATION = String.raw`(?:(?:default|declare|abstract|async|const) )*(?:function\*?|class|const|let|var|type|interface|enum|namespace) \*?§(?![\w$])`;
const MEMBER = String.raw`^(?:(?:public|protected|static|async|readonly|abstract|override|declare|get|set) )*\*?["']?§["']?[?!]? ?`;
const EXPORTS = String.raw`(?:export (?:default |type )?|(?:module\.)?exports = )\{`;

export const javaScript: Language = {
  extensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"],
  comments: commentPattern("slashes", { strings: STRINGS_WITH_BACKTICKS }),
  forms: [
    { line: new RegExp(`^(?:export|declare) ${DECLARATION}`) },
    { line: new RegExp(`^${DECLARATION}`), within: /^declare (?:namespace|module) / },
    { line: /^(?:(?:module\.)?exports|[\w$]+\.prototype)\.§ ?=[^=]|^module\.exports = §;?$/ },
    { line: /^Object\.defineProperty\((?:exports|[\w$]+\.prototype), ["']§["']/ },
    { line: new RegExp(`^${EXPORTS}(?:.*[ ,])?§(?! as ) ?[,:}](?!.* from ["'][^.])`) },
    { line: /^(?:[\w$]+ as |async )?§(?:,?$| ?[:(])/, within: new RegExp(`^${EXPORTS}$`) },
    {
      line: new RegExp(`${MEMBER}(?:[(<:=;,]|$)`),
      within: /^(?:[\w.= ]+ )?(?:class|interface|enum) |^export type .*\{$/,
    },
    {
      line: new RegExp(`${MEMBER}[(:]`),
      within: /^Object\.(?:defineProperties|assign)\([\w$]+\.prototype|\.prototype = \{$/,
    },
    { line: /^this\.§ = /, within: /^constructor ?\(|^function [A-Z]/ },
    { line: /^export (?:async )?function [\w$]+ ?\((?:[^)]*, )?\{(?:[^}]*,)? ?§ ?[,=}]/ },
    { line: /^export const [\w$]+ = \{(?:[^{}]*,)? ?§:/, weak: true },
    {
      line: new RegExp(`${MEMBER}[(:]`),
      within: /^(?:export )?(?:const|let|var) [\w$]+.* = (?:Object\.freeze\()?\{$|^return \{$|^type /,
      weak: true,
    },
    { line: /^[^"'`]*\b(?:options|opts|config|settings)\??\.§(?![\w$(]| = )/, weak: true },
    { line: new RegExp(`^${DECLARATION}(?!.*require\\()`), within: TOP_LEVEL, weak: true },
  ],
  hidden: /^private |^declare global/,
  // A declaration file often restates the options of a library that the product wraps.
  weakFiles: /\.d\.[cm]?ts$/,
  isPrivate: (name) => name.startsWith("_"),
};
