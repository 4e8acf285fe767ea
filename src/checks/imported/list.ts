import type { Finding } from "../finding.ts";

const STOCK_INTENT = "Fix the findings in ";

/** Names a campaign that was given a file and no intent. */
export function stockIntent(file: string): string {
  return `${STOCK_INTENT}${file.split(/[\\/]/).at(-1)}`;
}

export function isStockIntent(intent: string): boolean {
  return intent.startsWith(STOCK_INTENT);
}

/** One path on each line, or ended by NUL. A line that starts with `#` is a comment. */
export function pathsInList(text: string): string[] {
  const lines = text.split(/[\r\n\0]+/).map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map(unquoted);
}

/** Git quotes an unusual name as C would, with its bytes in octal. Windows quotes a path too, and escapes nothing. */
function unquoted(line: string): string {
  const inner = /^"(.*)"$/.exec(line)?.[1] ?? line;
  if (inner === line || !/\\([23][0-7]{2}|["\\])|^[^\\]*\/.*\\t/.test(inner)) return inner;
  return inner.replace(/(?:\\[0-3][0-7]{2})+|\\(["\\tn])/g, (escaped, character?: string) => {
    if (character) return JSON.parse(`"${escaped}"`);
    const bytes = escaped.split("\\").slice(1);
    return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}

/** Bare paths say which pages to look at, and not what is wrong with them. */
export function isBareList(findings: readonly Finding[]): boolean {
  return findings.length > 0 && findings.every(({ problem }) => problem === "");
}
