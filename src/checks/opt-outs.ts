import { lineAt } from "../site/edits.ts";
import { ignoredRanges } from "../site/ignored.ts";
import { valueAt } from "../site/keys.ts";
import type { Page } from "../site/page.ts";
import type { Finding } from "./finding.ts";

export function isExempt(page: Page): boolean {
  return /^(false|no|off)$/i.test(String(valueAt(page.frontMatter?.data ?? {}, "contenthawk")));
}

/** Drops the findings that the page's author has waived, for the whole page or for a block. */
export async function withoutOptOuts(page: Page, findings: Finding[]): Promise<Finding[]> {
  if (findings.length === 0 || isExempt(page)) return [];
  const blocks = (await ignoredRanges(page)).map(({ start, end }) => ({
    first: lineAt(page.text, start),
    last: lineAt(page.text, Math.max(start, end - 1)),
  }));
  return findings.filter(
    ({ line, quote }) => quote === "" || !blocks.some(({ first, last }) => first <= line && line <= last),
  );
}
