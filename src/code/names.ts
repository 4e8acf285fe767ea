/** An identifier, or several joined by hyphens, as a flag's name is. */
const TOKEN = /[A-Za-z_$][\w$]*(?:-[A-Za-z\d]\w*)*/g;

export function tokensIn(text: string): string[] {
  const tokens = text.match(TOKEN) ?? [];
  // Most lines have no hyphen, and a long history has millions of lines.
  if (!text.includes("-", 1)) return tokens;
  return tokens.flatMap((token) => (token.includes("-") ? [token, ...token.split("-")] : token));
}

/** `parseHTMLFile` is parse, html, file. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*/g) ?? []).map((word) => word.toLowerCase());
}

/** Stands for the name in question, so that one fixed pattern serves for all names. */
export const NAME = "§";

export function replaceToken(line: string, token: string, replacement: string): string {
  const pattern = token.includes("-") ? TOKEN : /[A-Za-z_$][\w$]*/g;
  return line.replace(pattern, (found) => (found === token ? replacement : found));
}
