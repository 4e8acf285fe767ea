import { lineAt } from "../../../site/edits.ts";
import type { Page } from "../../../site/page.ts";
import type { Finding } from "../../finding.ts";
import { quoteFinder } from "../locate.ts";

/** A finding, with every line that holds its quote. */
export interface Reported {
  readonly finding: Finding;
  readonly lines: readonly number[];
}

export function reportedLines({ text }: Page, findings: readonly Finding[]): Reported[] {
  const placesOf = quoteFinder(text);
  return findings.map((finding) => {
    // A long quote may have been stored cut short.
    const lines = placesOf(finding.quote.replace(/…$/, "")).flatMap(({ start, end }) => {
      const first = lineAt(text, start);
      return Array.from({ length: lineAt(text, end - 1) - first + 1 }, (_, offset) => first + offset);
    });
    return { finding, lines: [...new Set([finding.line, ...lines])] };
  });
}
