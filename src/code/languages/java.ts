// Java and C#, which declare things alike.
import { commentPattern, type Form, type Language } from "./language.ts";

const TYPE = String.raw`[\w.?[\]]+(?:<[^=;]*>)?[?[\]]*`;
const PUBLIC = String.raw`^(?:@\w+ |\[[^\]]*\] )*(?:public|protected) (?:\w+ )*`;

const FORMS: readonly Form[] = [
  { line: new RegExp(String.raw`${PUBLIC}(?:class|@?interface|enum|record|struct) §(?!\w)`) },
  { line: new RegExp(`${PUBLIC}(?:<[^(]*> )?${TYPE} §(?: ?[(<{=;]|$)`) },
  {
    line: new RegExp(String.raw`^(?!return |new |throw )(?:\w+ )*(?:<[^(]*> )?${TYPE} § ?[(<{=]`),
    within: /\binterface /,
  },
  { line: /^§(?: ?[,(;=]|$)/, within: /\benum / },
];

export const java: Language = {
  extensions: ["java"],
  comments: commentPattern("slashes"),
  forms: FORMS,
  // An override's name belongs to the type that declared it, which may be another library's.
  hidden: /\bprivate |^@Override\b|^(?:(?:final|abstract) )*class /,
  isPrivate: (_name, path) => /(?:^|\/)internal\//.test(path),
};

export const cSharp: Language = {
  extensions: ["cs"],
  comments: commentPattern("slashes"),
  forms: FORMS,
  hidden: /\b(?:private|override) |^internal |^(?:(?:static|sealed|abstract) )*class /,
};
