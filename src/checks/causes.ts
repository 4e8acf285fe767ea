import { groupBy } from "../core/collections.ts";
import { count, formatNumber, oneLine } from "../core/text.ts";
import type { Finding } from "./finding.ts";
import { hasFix } from "./problems.ts";

/** From this many findings on, a cause that accounts for most of them is pointed out. */
const SUSPICIOUS_COUNT = 100;

/** Findings that are one fact, such as all the links to one deleted page. */
export interface Cause {
  readonly cause: string;
  readonly findings: number;
  readonly pages: number;
  readonly fixable: number;
}

/** The causes that several findings share, the commonest first. */
export function sharedCauses(findings: readonly Finding[]): Cause[] {
  return [...groupBy(findings, ({ cause }) => cause ?? [])]
    .filter(([, group]) => group.length > 1)
    .map(([cause, group]) => ({
      cause,
      findings: group.length,
      pages: new Set(group.map(({ path }) => path)).size,
      fixable: group.filter(hasFix).length,
    }))
    .sort((a, b) => b.findings - a.findings);
}

export function describeCause({ cause, findings, pages, fixable }: Cause): string {
  const fixes = fixable === findings ? ", all fixable" : fixable > 0 ? `, ${formatNumber(fixable)} fixable` : "";
  return `${oneLine(cause)}: ${count(findings, "finding")} on ${count(pages, "page")}${fixes}`;
}

/** What a reader should know before going through the findings. */
export function cautionsOn(findings: readonly Finding[]): string[] {
  const [top] = sharedCauses(findings);
  if (!top || top.findings < SUSPICIOUS_COUNT || top.findings * 2 < findings.length) return [];
  return [
    `${formatNumber(top.findings)} of the ${count(findings.length, "finding")} have one cause: ${oneLine(top.cause)}. ` +
      "Check one of them on the built site first. It may work there in a way that ContentHawk cannot see.",
  ];
}
