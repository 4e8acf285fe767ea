/** One way to define a name. Patterns see a trimmed line without its comments, and with `§` in the name's place. */
export interface Form {
  readonly line: RegExp;
  /** What must open the block that holds the line. `TOP_LEVEL` if there must be none. */
  readonly within?: RegExp;
  /** The form is also how another library's options are passed, so it proves nothing by itself. */
  readonly weak?: boolean;
}

export interface Language {
  readonly extensions: readonly string[];
  /** Matches strings, which stay, and in its first group the comments and inline tests, which do not. */
  readonly comments: RegExp;
  readonly forms: readonly Form[];
  /** What hides a definition from users, on its line or on one that opens a block around it. */
  readonly hidden?: RegExp;
  /** Whether a name in a file is out of users' reach, whatever its form. */
  isPrivate?(name: string, path: string): boolean;
  /** Files in which only a definition at the top level is not weak. */
  readonly weakFiles?: RegExp;
}

export const TOP_LEVEL = /^$/;

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
/** Neither can start in the middle of an address, a glob or a regular expression. */
const SLASHES = String.raw`(?<![:\\])\/\/.*|(?<![^\s({,;])\/\*[^]*?\*\/`;
const HASH = String.raw`(?<!\S)#.*`;

export function commentPattern(style: "slashes" | "hash", { strings = QUOTED, more = "" } = {}): RegExp {
  return new RegExp(`(${style === "hash" ? HASH : SLASHES}${more && `|${more}`})|${strings}`, "gm");
}

export const STRINGS_WITH_BACKTICKS = String.raw`${QUOTED}|\x60(?:\\[^]|[^\x60\\])*\x60`;
