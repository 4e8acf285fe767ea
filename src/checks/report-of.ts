import { formatNumber } from "../core/text.ts";
import type { Finding } from "./finding.ts";

/** Findings in words, for a fixer that has no issue to read. */
export function reportOf(findings: readonly Finding[]): string {
  return findings
    .map(({ line, quote, problem, suggestion, evidence }) =>
      [
        `Line ${line}: ${quote}`,
        `Problem: ${problem}`,
        `Suggestion: ${suggestion}`,
        evidence && `Evidence:\n${evidence}`,
      ]
        .filter(Boolean)
        .join("\n"),
    )
    .join("\n\n");
}

export function describeNotChecked(notChecked: ReadonlyMap<string, number> = new Map()): string[] {
  return [...notChecked]
    .sort(([, a], [, b]) => b - a)
    .map(([what, amount]) => `Not checked: ${what} (${formatNumber(amount)})`);
}
