import { commentPattern, type Language, STRINGS_WITH_BACKTICKS } from "./language.ts";

export const go: Language = {
  extensions: ["go"],
  comments: commentPattern("slashes", { strings: STRINGS_WITH_BACKTICKS }),
  forms: [
    { line: /^func (?:\([^)]*\) )?§[([]|^(?:type|const|var) §[ []/ },
    { line: /^(?:\w+, )*§(?:[ \t,(]|$)/, within: /^(?:const|var|type) \($|^type [A-Z].* (?:struct|interface) \{$/ },
  ],
  isPrivate: (name, path) => !/^[A-Z]/.test(name) || /(?:^|\/)internal\//.test(path),
};
