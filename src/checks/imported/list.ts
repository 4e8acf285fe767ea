import type { Finding } from "../finding.ts";

const STOCK_INTENT = "Fix the findings in ";

/** Names a campaign that was given a file and no intent. */
export function stockIntent(file: string): string {
  return `${STOCK_INTENT}${file.split(/[\\/]/).at(-1)}`;
}

export function isStockIntent(intent: string): boolean {
  return intent.startsWith(STOCK_INTENT);
}

/** Bare paths say which pages to look at, and not what is wrong with them. */
export function isBareList(findings: readonly Finding[]): boolean {
  return findings.length > 0 && findings.every(({ problem }) => problem === "");
}
