import type { Finding } from "./finding.ts";

/** Findings in words, for a fixer that has no issue to read. */
export function reportOf(findings: readonly Finding[]): string {
  return findings
    .map(
      ({ line, quote, problem, suggestion }) =>
        `Line ${line}: ${quote}\nProblem: ${problem}\nSuggestion: ${suggestion}`,
    )
    .join("\n\n");
}
